// What a map and its network tell of themselves. The C headers have the details.
using System;
using System.Runtime.InteropServices;

#if WAYPOINT_TRAFFIC_NAMESPACE
namespace WaypointTraffic
#else
namespace Waypoint
#endif
{
    public enum TrackRole { Lane, Contested, Turn }

    public struct MapLoadOptions
    {
        /// <summary>Bit n makes room for agents of type n. One that the file lacks costs a bake.</summary>
        public ulong ExtraTypes;

        /// <summary>Trust only the file's network, as for a map from a stranger.</summary>
        public bool BakeAgain;

        /// <summary>The address of a wpt_allocator in native code, or zero.</summary>
        public IntPtr Allocator;
    }

    /// <summary>In metres. The colour is 0xRRGGBB.</summary>
    public struct AgentTypeInfo
    {
        public string Name;
        public Kind Kind;
        public int Count;
        public double Length, Width, Height, TopSpeed;
        public uint Colour;
    }

    public sealed class Route
    {
        internal Route(int[] waypoints, double length, double seconds)
        {
            Waypoints = waypoints;
            Length = length;
            Seconds = seconds;
        }

        public int[] Waypoints { get; }
        public double Length { get; }
        public double Seconds { get; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct WanderChance
    {
        public int To;
        public double Chance;
    }

    /// <summary>A place on a lane, in metres and radians.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct LanePoint
    {
        readonly UIntPtr size;
        public uint Track;
        public double Along;
        public Point Position;
        public double Heading;
    }

    /// <summary>A stretch of lane, or a turn.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct TrackInfo
    {
        readonly UIntPtr size;
        public Kind Kind;
        public TrackRole Role;
        public double Length, Width, Limit;
        public int From, To, Lane;
        public uint Junction, Signal;
        public ulong Phases;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct JunctionInfo
    {
        readonly UIntPtr size;
        public Kind Kind;
        public int Waypoint;
        public Point Position;
    }

    /// <summary>A signal's plan as it runs. Times are in seconds, and bit n stands for phase n.</summary>
    public sealed class SignalPlan
    {
        readonly NativePlan plan;

        internal SignalPlan(NativePlan plan)
        {
            this.plan = plan;
            Green = new float[(int)plan.PhaseCount];
            Marshal.Copy(plan.Green, Green, 0, Green.Length);
        }

        public int Waypoint => plan.Waypoint;
        public float[] Green { get; }
        public ulong PedestrianPhases => plan.PedestrianPhases;
        public ulong OnCallPhases => plan.OnCallPhases;
        public double Amber => plan.Amber;
        public double Clearance => plan.Clearance;
        public double Offset => plan.Offset;
        public bool Sensors => plan.Sensors != 0;
        public bool TurnOnRed => plan.TurnOnRed != 0;
    }
}
