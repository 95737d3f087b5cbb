// The player among the traffic: bodies, the population round them, and lending vehicles.
using System;

#if WAYPOINT_TRAFFIC_NAMESPACE
namespace WaypointTraffic
#else
namespace Waypoint
#endif
{
    public sealed partial class Simulation
    {
        /// <summary>Replaces all bodies with the array's first few, in metres and radians.</summary>
        public void SetBodies(Body[] bodies, int count) =>
            ErrorBuffer.Check(Native.wpt_sim_set_bodies(
                this, bodies, Native.Leading(bodies, count), Native.Size<Body>.Bytes, ErrorBuffer.Pointer));

        /// <summary>The same in an engine's terms. Where y is up, VelocityY is along z.</summary>
        public void SetBodies(Frame frame, Body[] bodies, int count) =>
            ErrorBuffer.Check(Native.wpt_sim_set_bodies_in(
                this, ref frame, bodies, Native.Leading(bodies, count), Native.Size<Body>.Bytes,
                ErrorBuffer.Pointer));

        /// <summary>Keeps a population round the array's first few. Call it as the player moves.</summary>
        public void SetFoci(Frame frame, Focus[] foci, int count) =>
            ErrorBuffer.Check(Native.wpt_sim_set_foci(
                this, ref frame, foci, Native.Leading(foci, count), Native.Size<Focus>.Bytes,
                ErrorBuffer.Pointer));

        public int ReadFoci(Frame frame, Focus[] foci) =>
            Native.Filled(foci, Native.wpt_sim_get_foci(
                this, ref frame, foci, Native.Capacity(foci), Native.Size<Focus>.Bytes));

        /// <summary>Brings the population up to strength at once. Returns how many it added.</summary>
        public int FillFoci() => (int)Native.wpt_sim_fill_foci(this);

        /// <summary>A pinned agent is never retired.</summary>
        public void SetPinned(uint id, bool pinned) =>
            ErrorBuffer.Check(Native.wpt_sim_set_pinned(this, id, Convert.ToByte(pinned), ErrorBuffer.Pointer));

        public bool IsPinned(uint id) => Native.wpt_sim_is_pinned(this, id) != 0;

        /// <summary>Lends a vehicle to the game's physics, and returns how it was moving.</summary>
        public VehicleMotion HandOver(uint id, Frame frame)
        {
            ErrorBuffer.Check(Native.wpt_sim_hand_over(
                this, id, ref frame, out var motion, Native.Size<VehicleMotion>.Bytes, ErrorBuffer.Pointer));
            return motion;
        }

        /// <summary>Says where the game has moved it.</summary>
        public void SetMotion(uint id, Frame frame, VehicleMotion motion)
        {
            motion.Size = Native.Size<VehicleMotion>.Bytes;
            ErrorBuffer.Check(
                Native.wpt_sim_set_motion(this, id, ref frame, ref motion, ErrorBuffer.Pointer));
        }

        /// <summary>False unless it has been handed over.</summary>
        public bool TryGetMotion(uint id, Frame frame, out VehicleMotion motion) =>
            Native.wpt_sim_get_motion(this, id, ref frame, out motion, Native.Size<VehicleMotion>.Bytes) != 0;

        /// <summary>False if no lane is near, or there is no room just now.</summary>
        public bool TryTakeBack(uint id) =>
            ErrorBuffer.Succeeded(Native.wpt_sim_take_back(this, id, ErrorBuffer.Pointer),
                                  Status.NoRoom, Status.NotFound);
    }
}
