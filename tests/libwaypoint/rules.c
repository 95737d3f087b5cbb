/* Turns, connections, bus stops and link properties: in the file, and through edits. */
#include "helpers.h"

/* A junction of waypoints 2 and 3, whose plan is at 2. */
static const char junction_text[] =
    "<waypoints><waypoint id='1' x='-90' y='0'><neighbours>2</neighbours>"
    "<link to='2' lanes='2'><property key='toll' value='&lt;5'/></link></waypoint>"
    "<waypoint id='2' x='0' y='0'><neighbours>3,5</neighbours><give-way from='1'/>"
    "<signal><phase green='9' turns=' 1-2-5; 1 - 2 - 3 - 4,'/></signal>"
    "<connection turn='1-2-3-4' lanes='NONE, 0+1'/></waypoint>"
    "<waypoint id='3' x='9' y='0'><neighbours>4</neighbours></waypoint>"
    "<waypoint id='4' x='90' y='0'><stop for-order='A' place='Bay'/></waypoint>"
    "<waypoint id='5' x='0' y='90'><stop for-types='bus, boat'/></waypoint>"
    "<order name='A' waypoints='4' type='bus'/></waypoints>";

START_TEST(they_are_saved_in_one_form)
{
    const char *text = saved(load_text(junction_text));
    ASSERT_HAS(text, "<phase green=\"9\" turns=\"1-2-5,1-2-3-4\"/>");
    ASSERT_HAS(text, "<connection turn=\"1-2-3-4\" lanes=\"none,0+1\"/>");
    ASSERT_HAS(text, "<stop wait=\"2\" for-order=\"A\" place=\"bay\"/>");
    ASSERT_HAS(text, "for-types=\"bus,boat\"");
    ASSERT_HAS(text, "<property key=\"toll\" value=\"&lt;5\"/>");
    ck_assert(fits_schema(text));
    ck_assert_str_eq(saved(load_text(text)), text);
}

START_TEST(a_turn_follows_its_links_and_goes_with_them)
{
    wpt_network *network = load_text(junction_text);
    OK(wpt_network_split_link(network, 3, 4, (wpt_point){50, 0, 0}, NULL, &failure));
    OK(wpt_network_split_link(network, 1, 2, (wpt_point){-50, 0, 0}, NULL, &failure));
    ASSERT_HAS(saved(network), "turns=\"7-2-5,7-2-3-6\"");
    ASSERT_HAS(saved(network), "<connection turn=\"7-2-3-6\"");
    ck_assert(wpt_network_gives_way(network, 7, 2));
    ck_assert_str_eq(wpt_network_link_property(network, 7, 2, "toll"), "<5");
    OK(wpt_network_duplicate(network, &(wpt_items){(wpt_id[]){2, 3, 6, 7}, 4}, WPT_DEFAULT,
                             (wpt_point){0, 200, 0}, NULL, &failure));
    ASSERT_HAS(saved(network), "turns=\"11-8-9-10\"");
    OK(wpt_network_delete_waypoint(network, 10, &failure));
    ASSERT_LACKS(saved(network), "11-8-9");
    OK(wpt_network_remove(network, 6, &failure));
    ASSERT_HAS(saved(network), "turns=\"7-2-5,7-2-3-4\"");
}

START_TEST(a_stop_follows_its_order)
{
    wpt_network *network = load_text(junction_text);
    wpt_order order;
    wpt_network_get_order(network, wpt_network_order_id_at(network, 0), &order, sizeof order);
    order.name = "Night";
    OK(wpt_network_set_order(network, order.id, &order, &failure));
    ASSERT_HAS(saved(network), "for-order=\"Night\"");
    OK(wpt_network_remove_order(network, order.id, &failure));
    ASSERT_HAS(saved(network), "<stop wait=\"2\" place=\"bay\" for-types=\"bus\"/>");
}

START_TEST(a_turn_that_leads_nowhere_is_reported_and_one_that_is_garbled_refused)
{
    wpt_network *network = load_text("<waypoints><waypoint id='2' x='0' y='0'><signal>"
                                     "<phase turns='1-2-3'/></signal></waypoint></waypoints>");
    ck_assert_uint_eq(wpt_network_note_count(network), 1);
    const char *text = "<waypoint id='2' x='0' y='0'><connection turn='1-2' lanes='0'/></waypoint>";
    ck_assert_int_eq(wpt_network_load_memory(text, strlen(text), NULL, &network, &failure),
                     WPT_ERROR_FORMAT);
    ASSERT_HAS(failure.message, "three or four ids");
}

TEST_SUITE(rules)
{
    tcase_add_test(tests, they_are_saved_in_one_form);
    tcase_add_test(tests, a_turn_follows_its_links_and_goes_with_them);
    tcase_add_test(tests, a_stop_follows_its_order);
    tcase_add_test(tests, a_turn_that_leads_nowhere_is_reported_and_one_that_is_garbled_refused);
}
