// Most games have a Waypoint of their own. It must compile beside the package, and be able to use it.
#if WAYPOINT_TRAFFIC_NAMESPACE
using WaypointTraffic;
#endif

class Waypoint
{
    public Waypoint Next = null;

    static void Main()
    {
        System.Console.WriteLine(new Waypoint().Next == null);
#if WAYPOINT_TRAFFIC_NAMESPACE
        System.Console.WriteLine(Map.RuntimeVersion);
#endif
    }
}
