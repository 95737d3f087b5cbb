// Reading, adding and commanding agents.
using System;

#if WAYPOINT_TRAFFIC_NAMESPACE
namespace WaypointTraffic
#else
namespace Waypoint
#endif
{
    public sealed partial class Simulation
    {
        /// <summary>Stands for no agent.</summary>
        public const uint NoAgent = uint.MaxValue;

        public int AgentCount => (int)Native.wpt_sim_agent_count(this);

        public int ReadPoses(Frame frame, double blend, Pose[] poses) =>
            Native.Filled(poses, Native.wpt_sim_read_poses_in(
                this, ref frame, blend, poses, Native.Capacity(poses), Native.Size<Pose>.Bytes));

        /// <summary>After the last step, in metres and with all angles in radians.</summary>
        public int ReadPoses(Pose[] poses) =>
            Native.Filled(poses, Native.wpt_sim_read_poses(
                this, poses, Native.Capacity(poses), Native.Size<Pose>.Bytes));

        /// <summary>The next batch, or 0 after the last. The cursor starts as zero.</summary>
        public int ReadPoseBatch(Frame frame, double blend, ref UIntPtr cursor, Pose[] poses) =>
            Native.Filled(poses, Native.wpt_sim_read_pose_batch(
                this, ref frame, blend, ref cursor, poses, Native.Capacity(poses),
                Native.Size<Pose>.Bytes));

        /// <summary>Those within a radius of a point, nearest first.</summary>
        public int ReadPosesNear(Frame frame, double blend, Point centre, double radius, Pose[] poses) =>
            Native.Filled(poses, Native.wpt_sim_read_poses_near(
                this, ref frame, blend, centre, radius, poses, Native.Capacity(poses),
                Native.Size<Pose>.Bytes));

        public bool TryGetAgent(uint id, out AgentInfo agent) =>
            Native.wpt_sim_get_agent(this, id, out agent, Native.Size<AgentInfo>.Bytes) != 0;

        /// <summary>The waypoints ahead of it.</summary>
        public int ReadRoute(uint id, int[] waypoints) =>
            Native.Filled(waypoints,
                          Native.wpt_sim_agent_route(this, id, waypoints, Native.Capacity(waypoints)));

        /// <summary>Spreads them over the map, and returns the first of their ids.</summary>
        public uint AddAgents(int type, int count)
        {
            ErrorBuffer.Check(Native.wpt_sim_add_agents(
                this, (UIntPtr)type, (UIntPtr)count, out uint first, ErrorBuffer.Pointer));
            return first;
        }

        /// <summary>Adds one near a position in metres. False if there is no room.</summary>
        public bool TryAddAgent(int type, Point position, out uint id) =>
            ErrorBuffer.Succeeded(
                Native.wpt_sim_add_agent(this, (UIntPtr)type, position, out id, ErrorBuffer.Pointer),
                Status.NoRoom);

        /// <summary>Adds one at exactly this place and speed. False if it cannot start there now.</summary>
        public bool TryAddAgentOnLink(int type, int from, int to, int lane, double along, double speed,
                                      out uint id) =>
            ErrorBuffer.Succeeded(
                Native.wpt_sim_add_agent_on_link(this, (UIntPtr)type, from, to, lane, along, speed,
                                                 out id, ErrorBuffer.Pointer),
                Status.NoRoom, Status.NotFound);

        /// <summary>The same at a place that Map.NearestLane gives.</summary>
        public bool TryAddAgentOnTrack(int type, uint track, double along, double speed, out uint id) =>
            ErrorBuffer.Succeeded(
                Native.wpt_sim_add_agent_on_track(this, (UIntPtr)type, track, along, speed, out id,
                                                  ErrorBuffer.Pointer),
                Status.NoRoom, Status.NotFound);

        /// <summary>To the free place nearest to a position in metres. False if there is none.</summary>
        public bool TryMoveAgent(uint id, Point position) =>
            ErrorBuffer.Succeeded(Native.wpt_sim_move_agent(this, id, position, ErrorBuffer.Pointer),
                                  Status.NoRoom);

        public void RemoveAgent(uint id) =>
            ErrorBuffer.Check(Native.wpt_sim_remove_agent(this, id, ErrorBuffer.Pointer));

        /// <summary>False if the agent could not get there and back.</summary>
        public bool TrySetDestination(uint id, int waypoint) =>
            ErrorBuffer.Succeeded(Native.wpt_sim_set_destination(this, id, waypoint, ErrorBuffer.Pointer),
                                  Status.NotFound);

        public void SetOrder(uint id, int order) =>
            ErrorBuffer.Check(Native.wpt_sim_set_order(this, id, order, ErrorBuffer.Pointer));

        /// <summary>Gives the orders that lack agents to those with ids from `first`.</summary>
        public void GiveOrders(uint first) => Native.wpt_sim_give_orders(this, first);

        /// <summary>Throws, and says why, if an order cannot run.</summary>
        public void CheckOrders() => ErrorBuffer.Check(Native.wpt_sim_check_orders(this, ErrorBuffer.Pointer));

        /// <summary>The share of the limit that it keeps to; 0 gives it its own pace back.</summary>
        public void SetPace(uint id, double pace) =>
            ErrorBuffer.Check(Native.wpt_sim_set_pace(this, id, pace, ErrorBuffer.Pointer));

        public void SetHeld(uint id, bool held) =>
            ErrorBuffer.Check(Native.wpt_sim_set_held(this, id, Convert.ToByte(held), ErrorBuffer.Pointer));

        /// <summary>Waits at the kerb nearest to a position. False if it can stop at none.</summary>
        public bool TryPullOver(uint id, Frame frame, Point position, double seconds) =>
            ErrorBuffer.Succeeded(
                Native.wpt_sim_pull_over(this, id, ref frame, position, seconds, ErrorBuffer.Pointer),
                Status.NotFound);

        public void Chase(uint id, uint body) =>
            ErrorBuffer.Check(Native.wpt_sim_chase(this, id, body, ErrorBuffer.Pointer));

        public void Flee(uint id, uint body) =>
            ErrorBuffer.Check(Native.wpt_sim_flee(this, id, body, ErrorBuffer.Pointer));

        /// <summary>Ends its pulling over, chasing or fleeing.</summary>
        public void CarryOn(uint id) => ErrorBuffer.Check(Native.wpt_sim_carry_on(this, id, ErrorBuffer.Pointer));

        public void SetSiren(uint id, bool on) =>
            ErrorBuffer.Check(Native.wpt_sim_set_siren(this, id, Convert.ToByte(on), ErrorBuffer.Pointer));
    }
}
