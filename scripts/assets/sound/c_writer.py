"""The C constants that name a group's files. Their types are in include/ui/asset.h."""

from project import write_c_module

from .catalogue import Group


def _definitions(group: Group) -> list[tuple[str, str]]:
    """The declarator and the initialiser of each constant."""
    sounds = {f"SOUND_{each.name.upper()}": f'"{group.effect_path(each)}", {len(each.takes)}'
              for each in group.effects}
    music = {f"MUSIC_{each.name.upper()}": f'"{group.piece_path(each)}"' for each in group.pieces}
    definitions = []
    for kind, plural, constants in (("Sound", "SOUNDS", sounds), ("Music", "MUSIC", music)):
        definitions += [(f"const {kind} {name}", value) for name, value in constants.items()]
        members = "".join(f"&{name}, " for name in constants) + "NULL"
        definitions.append((f"const {kind} *const {group.name.upper()}_{plural}[]", members))
    return definitions


def write(group: Group) -> None:
    definitions = _definitions(group)
    write_c_module(group.name, "sounds", "make_sound.py",
                   [f"extern {declarator};" for declarator, _ in definitions],
                   [f"{declarator} = {{{value}}};" for declarator, value in definitions])
