// The twins of C structs that only the binding sees.
using System;
using System.Runtime.InteropServices;

#if WAYPOINT_TRAFFIC_NAMESPACE
namespace WaypointTraffic
#else
namespace Waypoint
#endif
{
    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeSimOptions
    {
        public UIntPtr Size;
        public ulong Seed;
        public double Step;
        public Mode Mode;
        public double LocalShare, LocalRadius;
        public uint Threads;
        public IntPtr RunJobs, JobContext;
        public byte Empty;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeMapOptions
    {
        public UIntPtr Size;
        public ulong ExtraTypes;
        public IntPtr PackedBake;
        public UIntPtr PackedBakeLength;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeWaypoint
    {
        public UIntPtr Size;
        public Point Position;
        public double Width, Speed, BranchRatio, StopWait, BuildingWait;
        public IntPtr Name;
        public Kind Kind;
        public int Rank, Group;
        public byte HasStop, HasBuilding, HasSignal;
        public int Id, Next, Previous;
        public uint Own;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeAgentType
    {
        public UIntPtr Size;
        public IntPtr Name;
        public Kind Kind;
        public int Count;
        public double Length, Width, Height, TopSpeed, Acceleration, Braking, TurningRadius, Gap;
        public double ViewAngle, ViewDistance, ViewHeight;
        public uint Colour;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeLoadOptions
    {
        public UIntPtr Size;
        public IntPtr Allocator;
        public ulong ExtraTypes;
        public byte BakeAgain;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeRoute
    {
        public UIntPtr Size;
        public IntPtr Waypoints;
        public UIntPtr WaypointCount;
        public double Length, Seconds;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativePlan
    {
        public UIntPtr Size;
        public int Waypoint;
        public UIntPtr PhaseCount;
        public IntPtr Green;
        public ulong PedestrianPhases;
        public double Amber, Clearance, Offset;
        public byte Sensors, TurnOnRed;
        public ulong OnCallPhases;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeOrder
    {
        public UIntPtr Size;
        public int Id;
        public IntPtr Name, Waypoints;
        public UIntPtr WaypointCount;
        public IntPtr AgentType;
        public int AgentCount;
        public byte Loop;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeExportSettings
    {
        public UIntPtr Size;
        public IntPtr Path;
        public int Format;
        public Frame Frame;
        public int Kind;
        public byte CoreOnly;
        public double TileSize;
        public byte OnSave;
    }
}
