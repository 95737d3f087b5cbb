/* Files as they come: what reads as a clean file does, and what is refused with line and cause. */
#include "helpers.h"

#define FIRST(name) "<waypoint id='1' x='1.5' y='2' name='" name "'>"
#define LIST(ids) "<neighbours>" ids "</neighbours>"
#define REST                                                                                       \
    "<speed>150</speed></waypoint><waypoint id='2' x='0' y='0'/><waypoint id='4' x='0' y='0'/>"
#define BODY FIRST("Café") LIST("2,4") REST
#define ROOT(body) "<waypoints>" body "</waypoints>"

static const char *const same_as_clean[] = {
    "\xEF\xBB\xBF" ROOT(BODY),
    "\r\n <?xml version='1.0'?>\r\n" ROOT("\r\n" BODY "\r\n") "\r\n",
    "<?xml version='1.0' encoding='ISO-8859-1'?>" ROOT(FIRST("Caf\xE9") LIST("2,4") REST),
    "<?xml version='1.0' encoding='ISO-8859-2'?>" ROOT(FIRST("Caf\xE9") LIST("2,4") REST),
    "<?xml version='1.0' encoding='UTF-16'?>" ROOT(BODY),
    ROOT(FIRST("Caf\xE9") LIST("2,4") REST),
    "<Level>" BODY "</Level>",
    "<!DOCTYPE waypoints SYSTEM 'absent.dtd'>" ROOT(BODY),
    BODY,
    ROOT(FIRST("Café") "<neighbors>2,4</neighbors>" REST),
    ROOT(FIRST("Café") LIST(" 2 ,\n 4, ") REST),
    ROOT(FIRST("Café") LIST("2 4") REST),
    ROOT(FIRST("Café") LIST("2;4;2") REST),
    ROOT(FIRST("Café") LIST("<![CDATA[2]]>,\xC2\xA0"
                            "4") REST),
    "<WAYPOINTS VERSION='1.0' Drive='RIGHT'><WayPoint ID=' 1 ' X='+15e-1' Y='2.' Name='Caf&#xE9;'>"
    "<NEIGHBOURS>2,4</NEIGHBOURS><Kind> Road </Kind><Rank>1.0</Rank><Speed>\n150\n</Speed>"
    "</WayPoint><waypoint id='4' x='0' y='0'/><waypoint id='2' x='-0' y='0'/></WAYPOINTS>",
    "<waypoint id=”1″ x=“1.5” y=‘2’\xC2\xA0name=„Café“>\xC2\xA0 " LIST("2,4") REST,
    "<?xml version=”1.0″ encoding=”utf-8″?><waypoint id=\"1” x='1.5' y='2' name='Café'>" LIST("2,4")
        REST,
};

START_TEST(a_variant_reads_as_the_clean_file)
{
    ck_assert_str_eq(saved(load_text(same_as_clean[_i])), saved(load_text(ROOT(BODY))));
}
END_TEST

START_TEST(utf16_and_utf32_read_as_the_clean_file)
{
    const char latin[] = ROOT(FIRST("Caf\xE9") LIST("2,4") REST);
    size_t width = _i & 4 ? 4 : 2, length = 0;
    bool big_endian = _i & 1, marked = _i & 2;
    unsigned char bytes[4 * sizeof latin];
    for (size_t i = !marked; i < sizeof latin; i++) {
        uint32_t code = i == 0 ? 0xFEFF : (unsigned char)latin[i - 1];
        for (size_t k = 0; k < width; k++)
            bytes[length++] = (unsigned char)(code >> 8 * (big_endian ? width - 1 - k : k));
    }
    wpt_network *network;
    OK(wpt_network_load_memory(bytes, length, NULL, &network, &failure));
    ck_assert_str_eq(saved(keep_network(network)), saved(load_text(ROOT(BODY))));
    ck_assert_int_eq(wpt_network_load_memory(bytes, length - 1, NULL, &network, NULL),
                     WPT_ERROR_FORMAT);
}
END_TEST

START_TEST(curly_quotes_in_names_stay)
{
    ck_assert_str_eq(waypoint_of(load_text(FIRST("“A” b=“c”") "</waypoint>"), 1).name, "“A” b=“c”");
    ck_assert_str_eq(
        waypoint_of(load_text("<waypoint id=“1” x=“0” y=“0” name=“Tom’s \"inn\"”/>"), 1).name,
        "Tom’s \"inn\"");
}
END_TEST

/* Each puts its fault on line 3. */
#define AT_ROOT(text) "<?xml version='1.0'?>\n<waypoints>\n" text "\n</waypoints>"
#define WITHIN(text) "<waypoints>\n<waypoint id='1' x='0' y='0'>\n" text "\n</waypoint></waypoints>"

static const struct {
    const char *text, *cause;
    wpt_status status; /* WPT_ERROR_FORMAT where it is left out */
} faults[] = {
    {AT_ROOT("<waypoint id='1' x='1,5' y='0'/>"), "decimal point"},
    {WITHIN("<speed>13,9</speed>"), "“speed” is “13,9”"},
    {AT_ROOT("<waypoint id='1' x='NaN' y='0'/>"), "“x” is “NaN”"},
    {AT_ROOT("<waypoint id='1' x='0' y='1e999'/>"), "finite"},
    {AT_ROOT("<waypoint id='1' x='0' y='2e9'/>"), "1000000000", WPT_ERROR_LIMIT},
    {AT_ROOT("<waypoint id='1' x='0'/>"), "lacks the attribute “y”"},
    {AT_ROOT("<waypoint id='1' x='0' X='1' y='0'/>"), "“x” is given twice"},
    {AT_ROOT("<waypoint id='-1' x='0' y='0'/>"), "“id” is -1"},
    {AT_ROOT("<waypoint id='2147483648' x='0' y='0'/>"), "2147483647", WPT_ERROR_LIMIT},
    {WITHIN("</waypoint><waypoint id='1' x='0' y='0'>"), "first used on line 2"},
    {WITHIN("<width>-1</width>"), "“width” is -1"},
    {WITHIN("<speed/>"), "empty"},
    {WITHIN("<rank>1.5</rank>"), "whole number"},
    {WITHIN("<kind>rail</kind>"), "road, footpath, waterway"},
    {WITHIN("<branch-ratio>50</branch-ratio>"), "from 0 to 1"},
    {WITHIN("<speed>1</speed><speed>2</speed>"), "<speed> is given twice"},
    {WITHIN(LIST("2.4")), "“2.4”"},
    {WITHIN(LIST("<id>2</id>")), "list of ids"},
    {WITHIN("<link to='2' lanes='0'/>"), "from 1 to 16"},
    {WITHIN("<link to='2'/><link to='2'/>"), "given twice"},
    {WITHIN(LIST("2") "<link to='2' closed='tank'/>"), "no agent type “tank”"},
    {AT_ROOT("<waypoint id='1' x='0' y='0'><link to='2'/></waypoint>"), "not its neighbour"},
    {AT_ROOT("<obstacle x='0' y='0'/>"), "radius"},
    {AT_ROOT("<obstacle points='0,5,1 2,2 3,0'/>"), "pairs"},
    {AT_ROOT("<agent-type name='car' kind='footpath'/>"), "keeps its name and kind"},
    {AT_ROOT("<group id='1'/><group id='1'/>"), "already a group 1"},
    {AT_ROOT("<order waypoints='' type='tank'/>"), "no agent type"},
    {AT_ROOT("<path><waypoint id='1' x='0' y='0'/></path>"), "direct child"},
    {AT_ROOT("<a></b>"), "well-formed"},
    {AT_ROOT("<a b='é'/><a b='\xE9'/>"), "UTF-8"},
    {"\n\n<waypoints version='2' drive='middle'/>", "newer release", WPT_ERROR_VERSION},
    {"\n\n<net><waypoint id='1' x='1,5' y='0'/></net>", "1,5"},
    {"\n\n<waypoints scale='0'/>", "“scale” is 0"},
    {"\n\n<menu><item/></menu>", "not a network"},
    {"\n\n<osm version='0.6'/>", "OpenStreetMap"},
    {"<waypoints>\n\n<waypoint id='1' x='0' y='0'/>", "truncated"},
    {"\n\n<waypoint id='1' x='0' y='0'><speed>1", "truncated"},
    {"<!DOCTYPE a [\n\n<!ENTITY b 'c'>]><a>&b;</a>", "entities"},
    {"<!DOCTYPE a [\n\n<!ENTITY b SYSTEM 'absent.txt'>]><a>&b;</a>", "entities"},
    {"<!DOCTYPE a [\n\n<!ENTITY % b SYSTEM 'absent.dtd'>%b;]><a/>", "entities"},
    {"<!DOCTYPE a [\n\n<!ATTLIST a drive CDATA 'left'>]><a/>", "default attributes"},
    {"<!DOCTYPE a SYSTEM 'absent.dtd'>\n\n<a>&b;</a>", "'b'"},
};

START_TEST(a_fault_is_named_with_file_and_line)
{
    const char *text = faults[_i].text;
    wpt_network *network;
    wpt_status status = wpt_network_load_memory(text, strlen(text), "a.xml", &network, &failure);
    ck_assert_int_eq(status, faults[_i].status ? faults[_i].status : WPT_ERROR_FORMAT);
    ck_assert_ptr_null(network);
    ASSERT_HAS(failure.message, faults[_i].cause);
    ASSERT_HAS(failure.message, "a.xml:3: ");
    ck_assert(failure.line == 3 && failure.status == status);
}
END_TEST

static const char *const other_formats[][2] = {
    {"<gpx version='1.1'><wpt lat='1' lon='2'/></gpx>", "This is GPX"},
    {"<net version='1.9'><edge id='a'/></net>", "This is SUMO"},
    {"<osmChange version='0.6'/>", "This is OsmChange"},
};

START_TEST(another_format_is_named_whatever_its_version)
{
    const char *text = other_formats[_i][0];
    wpt_network *network;
    ck_assert_int_eq(wpt_network_load_memory(text, strlen(text), NULL, &network, &failure),
                     WPT_ERROR_FORMAT);
    ASSERT_HAS(failure.message, other_formats[_i][1]);
}
END_TEST

START_TEST(a_file_cut_anywhere_is_refused)
{
    const char *text = fixture_text();
    size_t whole = (size_t)(strstr(text, "</waypoints>") - text) + strlen("</waypoints>");
    for (size_t length = 0; length < whole; length++) {
        wpt_network *network;
        if (wpt_network_load_memory(text, length, NULL, &network, &failure) != WPT_ERROR_FORMAT)
            ck_abort_msg("cut at %zu: %s", length, failure.message);
    }
}
END_TEST

START_TEST(a_missing_neighbour_is_reported_and_kept)
{
    wpt_network *network = sketch("1:3,2 2:");
    const wpt_id *missing;
    ASSERT_HAS(wpt_network_note(network, 0), "test.xml:1: Waypoint 1 lists the neighbour 3");
    ck_assert(wpt_network_missing_neighbours(network, 1, &missing) == 1 && missing[0] == 3);
    ck_assert_uint_eq(wpt_network_link_count(network), 1);
    ASSERT_HAS(saved(network), LIST("2,3"));
    wpt_id created;
    OK(wpt_network_create(network, 2, WPT_DEFAULT, false, &created, &failure));
    ck_assert_int_eq(created, 4);
    OK(wpt_network_disconnect(network, 1, 3, false, &failure));
    ASSERT_HAS(saved(network), LIST("2"));
}
END_TEST

START_TEST(stale_references_are_reported)
{
    const wpt_network *network =
        load_text(ROOT("<waypoint id='1' x='0' y='0' next='9' group='9'>" LIST(
            "1") "<stop from='9'/>"
                 "<ban from='8' to='9'/><signal>off<phase from='7'/></signal></waypoint><order "
                 "waypoints='9,1'/>"));
    ck_assert_uint_eq(wpt_network_note_count(network), 8);
    assert_consistent(network);
}
END_TEST

START_TEST(a_field_in_the_wrong_form_is_noted_once_and_kept)
{
    wpt_network *network =
        load_text("<waypoint id='1' x='0' y='0' Speed='3' colour='red'><own><z/></own></waypoint>\n"
                  "<waypoint id='2' x='0' y='0' speed='3'><neighbour>1</neighbour></waypoint>");
    ck_assert_uint_eq(wpt_network_note_count(network), 2);
    ASSERT_HAS(wpt_network_note(network, 0), ":1: “Speed” has no effect in this form");
    ASSERT_HAS(wpt_network_note(network, 1), "write it as <neighbours>");
    ASSERT_HAS(saved(network), "<neighbour>1</neighbour>");
}
END_TEST

START_TEST(links_that_contradict_themselves_are_marked)
{
    const wpt_network *network = load_text("<waypoint id='1' x='0' y='0'>" LIST(
        "2,3") "<link to='2' width='3' kind='road'/></waypoint>"
               "<waypoint id='2' x='0' y='0'>" LIST(
                   "1") "<link to='1' width='4' kind='footpath'/></waypoint>"
                        "<waypoint id='3' x='0' y='0'><kind>waterway</kind></waypoint>");
    ck_assert_uint_eq(link_of(network, 1, 2).faults,
                      WPT_LINK_KINDS_DISAGREE | WPT_LINK_WIDTHS_DISAGREE);
    ck_assert_uint_eq(link_of(network, 1, 3).faults, WPT_LINK_ROAD_TO_WATER);
}
END_TEST

START_TEST(a_core_file_is_known_and_gets_a_group)
{
    wpt_network *network = sketch("1:2 2:");
    ck_assert(wpt_network_was_core_only(network));
    ck_assert_uint_eq(wpt_network_group_count(network), 1);
    ck_assert(!wpt_network_was_core_only(load_text(saved(network))));
    ck_assert(!wpt_network_is_modified(network));
}
END_TEST

START_TEST(a_path_that_cannot_be_read_is_named)
{
    const char *paths[] = {test_scratch_path("absent.xml"), test_scratch_path(".")};
    wpt_network *network;
    ck_assert_int_eq(wpt_network_load(paths[_i], &network, &failure), WPT_ERROR_IO);
    ASSERT_HAS(failure.message, paths[_i]);
}
END_TEST

START_TEST(windows_text_is_read_even_where_its_code_page_has_gaps)
{
    ck_assert_str_eq(waypoint_of(load_text(FIRST("\x80\x81\x9D\x9F\xFF") "</waypoint>"), 1).name,
                     "€\xC2\x81\xC2\x9DŸÿ");
}
END_TEST

/* Long enough that some pair of surrogates falls between two pieces of the conversion. */
START_TEST(utf16_may_hold_pairs_of_surrogates_but_no_half)
{
    const char start[] = "<waypoint id='1' x='0' y='0' name='", end[] = "'/>";
    uint16_t units[2048];
    size_t count = 0;
    for (size_t i = 0; start[i]; i++)
        units[count++] = (uint16_t)start[i];
    for (size_t i = 0; i < 1200; i++)
        units[count++] = i % 2 ? 0xDE97 : 0xD83D;
    for (size_t i = 0; end[i]; i++)
        units[count++] = (uint16_t)end[i];
    wpt_network *network;
    OK(wpt_network_load_memory(units, count * sizeof *units, NULL, &network, &failure));
    const char *name = waypoint_of(keep_network(network), 1).name;
    ck_assert_uint_eq(strlen(name), 2400);
    ck_assert_str_eq(name + 2396, "🚗");
    units[100 + _i] = 'x';
    ck_assert_int_eq(wpt_network_load_memory(units, count * sizeof *units, NULL, &network, NULL),
                     WPT_ERROR_FORMAT);
}
END_TEST

TEST_SUITE(read)
{
    tcase_add_loop_test(tests, a_variant_reads_as_the_clean_file, 0, COUNT_OF(same_as_clean));
    tcase_add_loop_test(tests, utf16_and_utf32_read_as_the_clean_file, 0, 8);
    tcase_add_test(tests, curly_quotes_in_names_stay);
    tcase_add_loop_test(tests, another_format_is_named_whatever_its_version, 0,
                        COUNT_OF(other_formats));
    tcase_add_loop_test(tests, a_fault_is_named_with_file_and_line, 0, COUNT_OF(faults));
    tcase_add_test(tests, a_file_cut_anywhere_is_refused);
    tcase_add_test(tests, a_missing_neighbour_is_reported_and_kept);
    tcase_add_test(tests, stale_references_are_reported);
    tcase_add_test(tests, a_field_in_the_wrong_form_is_noted_once_and_kept);
    tcase_add_test(tests, links_that_contradict_themselves_are_marked);
    tcase_add_test(tests, a_core_file_is_known_and_gets_a_group);
    tcase_add_loop_test(tests, a_path_that_cannot_be_read_is_named, 0, 2);
    tcase_add_test(tests, windows_text_is_read_even_where_its_code_page_has_gaps);
    tcase_add_loop_test(tests, utf16_may_hold_pairs_of_surrogates_but_no_half, 0, 2);
}
