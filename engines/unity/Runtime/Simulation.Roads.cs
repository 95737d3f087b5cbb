// Links, lights, and how the traffic is doing.
using System;

#if WAYPOINT_TRAFFIC_NAMESPACE
namespace WaypointTraffic
#else
namespace Waypoint
#endif
{
    public sealed partial class Simulation
    {
        /// <summary>For ForceSignal, in place of the number of a phase.</summary>
        public const int AutomaticPhase = -1, AllRedPhase = -2;

        public void SetLinkClosed(int from, int to, bool closed) =>
            ErrorBuffer.Check(Native.wpt_sim_set_link_closed(
                this, from, to, Convert.ToByte(closed), ErrorBuffer.Pointer));

        /// <summary>In metres a second; 0 gives it the network's limit again.</summary>
        public void SetLinkLimit(int from, int to, double speed) =>
            ErrorBuffer.Check(Native.wpt_sim_set_link_limit(this, from, to, speed, ErrorBuffer.Pointer));

        public void ForceSignal(int waypoint, int phase) =>
            ErrorBuffer.Check(Native.wpt_sim_force_signal(this, waypoint, phase, ErrorBuffer.Pointer));

        public int LightCount =>
            (int)Native.wpt_sim_read_lights(this, null, UIntPtr.Zero, Native.Size<Light>.Bytes);

        /// <summary>In metres and radians.</summary>
        public int ReadLights(Light[] lights) =>
            Native.Filled(lights, Native.wpt_sim_read_lights(
                this, lights, Native.Capacity(lights), Native.Size<Light>.Bytes));

        public int ReadLights(Frame frame, Light[] lights) =>
            Native.Filled(lights, Native.wpt_sim_read_lights_in(
                this, ref frame, lights, Native.Capacity(lights), Native.Size<Light>.Bytes));

        public bool TryGetLight(int index, out Light light) =>
            Native.wpt_sim_get_light(this, (UIntPtr)index, out light, Native.Size<Light>.Bytes) != 0;

        public int WalkLightCount
        {
            get {
                var frame = default(Frame);
                return (int)Native.wpt_sim_read_walk_lights(
                    this, ref frame, null, UIntPtr.Zero, Native.Size<Light>.Bytes);
            }
        }

        /// <summary>The pedestrians' lights, one at each kerb of a crossing that a signal rules.</summary>
        public int ReadWalkLights(Frame frame, Light[] lights) =>
            Native.Filled(lights, Native.wpt_sim_read_walk_lights(
                this, ref frame, lights, Native.Capacity(lights), Native.Size<Light>.Bytes));

        /// <summary>False unless the track is a lane.</summary>
        public bool TryGetLaneLoad(uint track, out TrafficLoad load) =>
            Native.wpt_sim_get_lane_load(this, track, out load, Native.Size<TrafficLoad>.Bytes) != 0;

        public bool TryGetJunctionLoad(uint junction, out TrafficLoad load) =>
            Native.wpt_sim_get_junction_load(this, junction, out load, Native.Size<TrafficLoad>.Bytes) != 0;

        /// <summary>Those with the most delay, worst first.</summary>
        public int ReadWorstJunctions(uint[] junctions) =>
            (int)Native.wpt_sim_worst_junctions(this, junctions, Native.Capacity(junctions));
    }
}
