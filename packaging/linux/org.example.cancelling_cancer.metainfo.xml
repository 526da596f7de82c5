<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.cancelling_cancer</id>
  <name>Cancelling Cancer</name>
  <summary>Sort healthy cells from cancer cells</summary>
  <summary xml:lang="es">Separa las células sanas de las cancerosas</summary>
  <summary xml:lang="fr">Trie les cellules saines et les cellules cancéreuses</summary>
  <summary xml:lang="id">Pilah sel sehat dari sel kanker</summary>
  <summary xml:lang="pt_BR">Separe as células saudáveis das células de câncer</summary>
  <summary xml:lang="ru">Отделяй здоровые клетки от раковых</summary>
  <summary xml:lang="zh_CN">分拣健康细胞和癌细胞</summary>
  <developer_name>The Cancelling Cancer developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Cells drift down a blood vessel. Accept the healthy ones and reject the cancer cells before
      they slip past. It is a game, and has no medical use. These are its modes:
    </p>
    <p xml:lang="es">Las células bajan por un vaso sanguíneo. Acepta las sanas y rechaza las cancerosas antes de que se escapen. Es un juego y no tiene uso médico. Tiene estos modos:</p>
    <p xml:lang="fr">Des cellules descendent un vaisseau sanguin. Accepte les saines et rejette les cancéreuses avant qu’elles ne filent. C’est un jeu, sans aucun usage médical. Voici ses modes :</p>
    <p xml:lang="id">Sel-sel hanyut di pembuluh darah. Terima yang sehat dan tolak sel kanker sebelum lolos. Ini hanya permainan, bukan untuk keperluan medis. Inilah mode-modenya:</p>
    <p xml:lang="pt_BR">As células descem por um vaso sanguíneo. Aceite as saudáveis e rejeite as de câncer antes que escapem. É um jogo, sem uso médico. Estes são os modos:</p>
    <p xml:lang="ru">Клетки плывут по кровеносному сосуду. Принимай здоровые и убирай раковые, пока они не проскочили. Это игра, она не предназначена для медицинских целей. Режимы:</p>
    <p xml:lang="zh_CN">细胞顺着血管漂下来。接收健康细胞，剔除癌细胞，别让它们溜走。这只是游戏，没有医疗用途。共有以下模式：</p>
    <ul>
      <li>Endless: sort until your lives run out</li>
      <li xml:lang="es">Sin fin: clasifica hasta quedarte sin vidas</li>
      <li xml:lang="fr">Sans fin : trie tant qu’il te reste des vies</li>
      <li xml:lang="id">Tanpa Akhir: memilah sampai nyawamu habis</li>
      <li xml:lang="pt_BR">Sem Fim: separe células até suas vidas acabarem</li>
      <li xml:lang="ru">Марафон: сортируй, пока не кончатся жизни</li>
      <li xml:lang="zh_CN">无尽模式：一直分拣，直到生命用完</li>
      <li>Timed: sort against the clock</li>
      <li xml:lang="es">Contrarreloj: clasifica antes de que se acabe el tiempo</li>
      <li xml:lang="fr">Chrono : trie contre la montre</li>
      <li xml:lang="id">Kejar Waktu: memilah sambil berpacu dengan waktu</li>
      <li xml:lang="pt_BR">Cronômetro: separe células contra o relógio</li>
      <li xml:lang="ru">На время: сортируй наперегонки с часами</li>
      <li xml:lang="zh_CN">限时模式：和时间赛跑</li>
      <li>Patrol: chain cells and collect tools on a run through the body</li>
      <li xml:lang="es">Patrulla: encadena células y reúne herramientas en un viaje por el cuerpo</li>
      <li xml:lang="fr">Patrouille : enchaîne les cellules et réunis des outils en voyageant dans le corps</li>
      <li xml:lang="id">Patroli: rangkai sel dan kumpulkan alat dalam misi menjelajahi tubuh</li>
      <li xml:lang="pt_BR">Patrulha: ligue células e reúna ferramentas em uma jornada pelo corpo</li>
      <li xml:lang="ru">Патруль: собирай цепочки клеток и инструменты в походе по организму</li>
      <li xml:lang="zh_CN">巡逻：在身体里旅行，串起细胞，收集工具</li>
      <li>Clinic: twelve shifts in which you read the signs yourself</li>
      <li xml:lang="es">Clínica: doce turnos en los que tú lees las señales</li>
      <li xml:lang="fr">Clinique : douze gardes où c’est à toi de lire les signes</li>
      <li xml:lang="id">Klinik: dua belas piket untuk membaca sendiri ciri-ciri sel</li>
      <li xml:lang="pt_BR">Clínica: doze plantões em que você é quem lê os sinais</li>
      <li xml:lang="ru">Клиника: двенадцать смен, где ты самостоятельно ищешь признаки рака</li>
      <li xml:lang="zh_CN">诊所：十二次值班，由你亲自判断细胞的特征</li>
      <li>Outbreak: pop zombie cells before they bite</li>
      <li xml:lang="es">Brote: revienta células zombi antes de que muerdan</li>
      <li xml:lang="fr">Épidémie : éclate les cellules zombies avant qu’elles mordent</li>
      <li xml:lang="id">Wabah: letuskan sel zombi sebelum mereka menggigit</li>
      <li xml:lang="pt_BR">Surto: estoure as células zumbis antes que elas mordam</li>
      <li xml:lang="ru">Вспышка: отбивайся от клеток-зомби, пока они не укусили</li>
      <li xml:lang="zh_CN">僵尸来袭：戳破僵尸细胞，别被咬到</li>
      <li>Overdose: mix colours to kill viruses, in twenty levels or your own</li>
      <li xml:lang="es">Vitaminazo: mezcla colores para eliminar virus, en veinte niveles o en los tuyos</li>
      <li xml:lang="fr">Vitamania : mélange des couleurs pour éliminer des virus, dans vingt niveaux ou dans les tiens</li>
      <li xml:lang="id">Racik Warna: campur warna untuk membasmi virus, di dua puluh level atau level buatanmu</li>
      <li xml:lang="pt_BR">Supermistura: misture cores para matar vírus, em vinte fases ou nas que você criar</li>
      <li xml:lang="ru">Витаминобой: смешивай цвета против вирусов на двадцати уровнях или на своих</li>
      <li xml:lang="zh_CN">维生素大战：调配颜色消灭病毒，有二十个关卡，还能自己制作</li>
    </ul>
  </description>
  <launchable type="desktop-id">cancelling-cancer.desktop</launchable>
  <url type="homepage">https://cancelling-cancer.example/</url>
  <provides>
    <binary>cancelling-cancer</binary>
  </provides>
  <supports>
    <control>touch</control>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
