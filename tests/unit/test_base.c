/* Numbers, chance, hashes, text and dates. */
#include "base/calendar.h"
#include "base/error.h"
#include "base/fixed.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "base/random.h"
#include "support/check.h"

TEST(sums_stop_at_the_limits_of_the_type)
{
    assert_int_equal(int_add(2, -5), -3);
    assert_int_equal(int_add(INT32_MAX, 1), INT32_MAX);
    assert_int_equal(int_add(INT32_MIN, -1), INT32_MIN);
}

TEST(scaling_rounds_toward_zero_and_does_not_overflow)
{
    assert_int_equal(fixed_scale(7, 1, 2), 3);
    assert_int_equal(fixed_scale(-7, 1, 2), -3);
    assert_int_equal(fixed_scale(2000000000, 1000, 2000), 1000000000);
}

TEST(distances_are_rounded_down_and_span_the_field)
{
    const Point origin = {0, 0};
    assert_int_equal(point_distance(origin, origin), 0);
    assert_int_equal(point_distance(origin, point_from_ints(-3, 4)), 5 * 65536);
    assert_int_equal(point_distance(origin, point_from_ints(1, 1)), 92681);
    assert_int_equal(point_distance(origin, point_from_ints(1280, 960)), 1600 * 65536);
}

TEST(the_generator_gives_splitmix64s_reference_numbers)
{
    Random random = {0};
    assert_int_equal(random_next(&random), 0xe220a8397b1dcdaf);
    assert_int_equal(random_next(&random), 0x6e789e6aa1b965f4);
}

TEST(streams_differ_by_seed_purpose_and_index)
{
    const uint64_t first = random_stream(1, 2, 3).state;
    assert_int_not_equal(random_stream(0, 2, 3).state, first);
    assert_int_not_equal(random_stream(1, 0, 3).state, first);
    assert_int_not_equal(random_stream(1, 2, 0).state, first);
    assert_int_not_equal(random_stream(1, 3, 2).state, first);
}

TEST(a_range_is_covered_evenly_with_both_its_ends)
{
    Random random = {1};
    int32_t seen[5] = {0};
    for (int32_t i = 0; i < 5000; i++) {
        const int32_t place = random_between(&random, -2, 2) + 2;
        assert_in_range(place, 0, 4);
        seen[place]++;
        const float fraction = random_float(&random, 2, 3);
        assert_true(fraction >= 2 && fraction <= 3);
    }
    for (int32_t place = 0; place < 5; place++) {
        assert_in_range(seen[place], 900, 1100);
    }
}

TEST(a_shuffle_holds_every_card_once)
{
    uint64_t cards = 0;
    for (int32_t position = 0; position < 64; position++) {
        cards |= UINT64_C(1) << random_shuffled((Random){7}, 64, position);
    }
    assert_int_equal(cards, UINT64_MAX);
}

TEST(the_hash_gives_fnv1as_reference_values)
{
    assert_int_equal(hash_bytes(HASH_START, "a", 1), 0xaf63dc4c8601ec8c);
    assert_int_equal(hash_bytes(HASH_START, "foobar", 6), 0x85944171f73967e8);
}

TEST(numbers_are_hashed_low_byte_first_and_texts_with_their_end)
{
    assert_int_equal(hash_number(HASH_START, 0x0807060504030201),
                     hash_bytes(HASH_START, "\1\2\3\4\5\6\7\10", 8));
    assert_int_not_equal(hash_text(hash_text(HASH_START, "ab"), "c"),
                         hash_text(hash_text(HASH_START, "a"), "bc"));
}

TEST(numbers_and_clocks_are_written_for_people)
{
    assert_string_equal(phrase_number(999).text, "999");
    assert_string_equal(phrase_number(1000).text, "1,000");
    assert_string_equal(phrase_number(-123).text, "-123");
    assert_string_equal(phrase_number(INT32_MIN).text, "-2,147,483,648");
    assert_string_equal(phrase_clock(59).text, "0:59");
    assert_string_equal(phrase_clock(3607).text, "60:07");
}

TEST(text_is_cut_between_characters)
{
    static const char *const KEPT[] = {"", "a", "a", "aé", "aé", "aé", "aé€"};
    for (size_t size = 1; size <= 7; size++) {
        char buffer[7];
        assert_int_equal(text_copy(buffer, size, "aé€"), size == 7);
        assert_string_equal(buffer, KEPT[size - 1]);
    }
}

TEST(only_well_formed_utf8_counts_as_a_character)
{
    assert_int_equal(text_character_size("\xF4\x8F\xBF\xBF"), 4);
    static const char *const MALFORMED[] = {
        "",         "\x80",         "\xC0\xAF",         "\xE0\x80\xAF",
        "\xE2\x82", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"};
    for (int32_t i = 0; i < COUNT_OF(MALFORMED); i++) {
        assert_int_equal(text_character_size(MALFORMED[i]), 0);
    }
}

TEST(an_error_message_is_always_utf8)
{
    Error error;
    error_set(&error, "Cannot open %s.", "é\xFF\xE2\x82");
    assert_string_equal(error.message, "Cannot open é???.");
}

TEST(a_whole_number_is_digits_alone_up_to_its_limit)
{
    uint64_t whole = 0;
    assert_true(text_to_whole("18446744073709551615", UINT64_MAX, &whole));
    assert_int_equal(whole, UINT64_MAX);
    assert_false(text_to_whole("18446744073709551616", UINT64_MAX, &whole));
    assert_true(text_to_whole("05", 5, &whole));
    static const char *const REFUSED[] = {"", "6", "10", "-1", "+1", " 1", "1 ", "1.0"};
    for (int32_t i = 0; i < COUNT_OF(REFUSED); i++) {
        assert_false(text_to_whole(REFUSED[i], 5, &whole));
    }
    assert_int_equal(whole, 5);
}

TEST(dates_follow_the_calendar)
{
    const struct {
        int32_t day;
        const char *date;
    } dates[] = {{-5, "1970-01-01"},
                 {11016, "2000-02-29"},
                 {20818, "2026-12-31"},
                 {47541, "2100-03-01"},
                 {INT32_MAX, "9999-12-31"}};
    for (int32_t i = 0; i < COUNT_OF(dates); i++) {
        assert_string_equal(calendar_date(dates[i].day).text, dates[i].date);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sums_stop_at_the_limits_of_the_type),
        cmocka_unit_test(scaling_rounds_toward_zero_and_does_not_overflow),
        cmocka_unit_test(distances_are_rounded_down_and_span_the_field),
        cmocka_unit_test(the_generator_gives_splitmix64s_reference_numbers),
        cmocka_unit_test(streams_differ_by_seed_purpose_and_index),
        cmocka_unit_test(a_range_is_covered_evenly_with_both_its_ends),
        cmocka_unit_test(a_shuffle_holds_every_card_once),
        cmocka_unit_test(the_hash_gives_fnv1as_reference_values),
        cmocka_unit_test(numbers_are_hashed_low_byte_first_and_texts_with_their_end),
        cmocka_unit_test(numbers_and_clocks_are_written_for_people),
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(only_well_formed_utf8_counts_as_a_character),
        cmocka_unit_test(an_error_message_is_always_utf8),
        cmocka_unit_test(a_whole_number_is_digits_alone_up_to_its_limit),
        cmocka_unit_test(dates_follow_the_calendar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
