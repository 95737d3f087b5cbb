// Tries the binding on the runtime alone, with the packed tests/packed/village.xml. It prints the
// state hash that a minute of a second packed map reaches.
using System;
using System.IO;
using System.Linq;
using Waypoint;

static class RuntimeTest
{
    static readonly Frame Unity = new Frame { Axes = Axes.Unity, Origin = new Point(1000, 0, 0) };
    static readonly Pose[] Poses = new Pose[256];

    static void Expect(bool holds, string what)
    {
        if (!holds)
            throw new Exception("Not so: " + what);
    }

    static T Throws<T>(Action call) where T : Exception
    {
        try {
            call();
        } catch (T error) {
            return error;
        }
        throw new Exception("No " + typeof(T).Name);
    }

    static bool Near(double a, double b) => Math.Abs(a - b) < 0.1;

    static Pose PoseOf(Simulation sim, uint id) =>
        Poses.Take(sim.ReadPoses(Unity, 1, Poses)).Single(pose => pose.Id == id);

    static void TryLoading(string path)
    {
        byte[] bytes = File.ReadAllBytes(path);
        using (var map = Map.Load(bytes, "village"))
            Expect(map.WasPrebaked && map.Pack().SequenceEqual(bytes), "it packs as it came");
        using (var map = Map.Load(path, new MapLoadOptions { BakeAgain = true }))
            Expect(!map.WasPrebaked, "it bakes again when asked");
        using (var network = Network.Load(path)) {
            network.ExportPackedMap("again.wpmap");
            Expect(File.ReadAllBytes("again.wpmap").SequenceEqual(bytes), "it exports the same");
            Expect(network.ExportBakedJson(Unity).Contains("\"unity\""), "it exports JSON");
        }
        bytes[bytes.Length / 2]++;
        var error = Throws<WaypointException>(() => Map.Load(bytes, "village"));
        Expect(error.Status == Status.Format && error.Message.Contains("damaged"), "damage is named");
    }

    static void TryNetwork(Network network)
    {
        Expect(network.FindNamed("Café \"A&B\" <1>") == 1, "names");
        Expect(network.Neighbours(1).SequenceEqual(new[] { 2, 3, 4, 5 }), "neighbours");
        Expect(network.LinkProperty(1, 2, "absent") == null && network.FindOrder("absent") == -1, "absences");
        AgentTypeInfo bus = network.GetAgentType(AgentType.Bus);
        Expect(network.AgentTypeCount == 4 && bus.Name == "bus" && bus.Length == 12, "types");
        Throws<InvalidOperationException>(() => network.SetAgentCount(AgentType.Car, 1));
    }

    static void TryMap(Map map)
    {
        Expect(map.HasType(AgentType.Bus) && map.StartingCount(AgentType.Car) == 8, "the scene");
        Route route = map.FindRoute(AgentType.Car, 4, 2);
        Expect(route.Waypoints.SequenceEqual(new[] { 4, 1, 2 }) && Near(route.Length, 150), "a route");
        Expect(map.FindRoute(AgentType.Car, 12, 1) == null, "no route");
        Expect(map.OrderRoute(map.Network.FindOrder("")).Waypoints.Contains(4), "an order's route");
        Expect(Near(map.Chances(Kind.Road, 2, 1).Sum(way => way.Chance), 1), "chances");

        map.NearestLane(Kind.Road, new Point(-45, -2, 0), out var lane);
        TrackInfo track = map.GetTrack(lane.Track);
        Expect(track.To == 1 && track.Role == TrackRole.Lane && Near(track.Limit, 13.9), "a track");
        Expect(map.TrackPoints(lane.Track).All(point => point.Y < 0), "its points");
        Expect(map.GetJunction(track.Junction).Waypoint == 1 && map.JunctionCount > 1, "its junction");
        Expect(map.NextTracks(lane.Track).Length > 0, "what follows it");
        Expect(Enumerable.Range(0, map.TrackCount).Any(i => map.ConflictingTracks((uint)i).Length > 0), "conflicts");
        SignalPlan plan = map.GetPlan(0);
        Expect(map.SignalCount == 1 && plan.Waypoint == 1 && plan.Sensors && plan.Green.Length >= 2, "a plan");
        Throws<ArgumentOutOfRangeException>(() => map.GetPlan(1));
    }

    static void TryCommands(Simulation sim)
    {
        Expect(sim.TryAddAgentOnLink(AgentType.Car, 4, 1, 0, 30, 5, out uint car), "an exact start");
        Expect(!sim.TryAddAgentOnLink(AgentType.Car, 4, 1, 0, 30, 5, out _), "but not twice");
        Expect(sim.TryGetAgent(car, out var agent) && Near(agent.Position.X, -60) && agent.Speed == 5 &&
               agent.Length == 4.5 && agent.StateName == "moving" && agent.WaitName == "none", "its details");
        Expect(sim.ReadPosesNear(Unity, 1, Unity.FromMetres(agent.Position), 5, Poses) == 1, "it is near");
        var cursor = System.UIntPtr.Zero;
        Expect(sim.ReadPoseBatch(Unity, 1, ref cursor, Poses) == sim.AgentCount &&
               sim.ReadPoseBatch(Unity, 1, ref cursor, Poses) == 0, "all in one batch");
        Expect(sim.TrySetDestination(car, 6) && sim.ReadRoute(car, new int[8]) > 1, "its route");

        VehicleMotion motion = sim.HandOver(car, Unity);
        Expect(Near(motion.Velocity.X, 5) && PoseOf(sim, car).State == AgentState.HandedOver, "it is lent");
        sim.SetMotion(car, Unity, new VehicleMotion { Position = motion.Position, Yaw = motion.Yaw });
        Expect(sim.TryGetMotion(car, Unity, out motion) && motion.Velocity.X == 0, "the game moves it");
        Expect(sim.TryTakeBack(car), "it is taken back");

        sim.SetSiren(car, true);
        sim.SetPace(car, 0.5);
        sim.SetHeld(car, true);
        sim.Advance(5);
        Expect(PoseOf(sim, car).Cues.HasFlag(Cues.Siren) && PoseOf(sim, car).Speed == 0, "it obeys");
        sim.SetHeld(car, false);
        sim.Chase(car, 7);
        sim.Flee(car, 7);
        sim.CarryOn(car);
        Expect(!sim.TryPullOver(car, Unity, new Point(9000, 0, 0), 5), "there is no kerb out there");
        Expect(sim.TryMoveAgent(car, new Point(0, 50, 2)) && PoseOf(sim, car).Position.Z > 30, "it is moved");
        sim.Map.NearestLane(Kind.Road, new Point(-45, -2, 0), out var lane);
        Expect(sim.TryAddAgentOnTrack(AgentType.Car, lane.Track, lane.Along, 0, out _), "a start on a track");
        sim.GiveOrders(0);
        sim.CheckOrders();
    }

    static void TryRoads(Simulation sim)
    {
        var lights = new Light[sim.LightCount];
        sim.ForceSignal(1, Simulation.AllRedPhase);
        sim.SetLinkLimit(1, 2, 5);
        sim.Advance(60);
        sim.ReadLights(Unity, lights);
        Expect(lights.Where(light => light.Waypoint == 1).All(light => light.Colour == LightColour.Red), "all red");
        Expect(sim.TryGetLight(0, out var first) && Near(first.Position.X + 1000, lights[0].Position.X), "frames");
        Expect(sim.ReadWalkLights(Unity, lights) == sim.WalkLightCount, "the pedestrians' lights");
        var worst = new uint[1];
        sim.ForceSignal(1, Simulation.AutomaticPhase);
        sim.Advance(60);
        Expect(sim.ReadWorstJunctions(worst) == 1 && sim.TryGetJunctionLoad(worst[0], out var load) &&
               load.Delay > 0 && !sim.TryGetLaneLoad(Map.None, out _), "loads");
        sim.SetCatchUpLimit(0.5);
        ulong steps = sim.StepCount;
        sim.Advance(100);
        Expect(sim.StepCount - steps <= 6 && sim.DroppedEvents == 0, "a hitch is dropped");
    }

    static void PlayFrames(Simulation sim, int count, Body[] bodies, Focus[] foci, TrafficEvent[] events)
    {
        for (int frame = 0; frame < count; frame++) {
            sim.SetBodies(Unity, bodies, 1);
            sim.SetFoci(Unity, foci, 1);
            sim.ReadPoses(Unity, sim.Advance(1.0 / 60), Poses);
            sim.DrainEvents(events);
        }
    }

    static void TryPlayer(Simulation sim)
    {
        var foci = new[] { Focus.Defaults(Unity) };
        foci[0].Position = Unity.Origin;
        foci[0].Cars.Limit = 3;
        sim.SetFoci(Unity, foci, 1);
        Expect(sim.FillFoci() > 0, "a focus brings traffic");
        Expect(Poses.Take(sim.ReadPoses(Poses)).Count(pose => pose.Kind == Kind.Road) == 3, "up to its limit");
        Expect(sim.ReadFoci(Unity, foci) == 1 && foci[0].Cars.Limit == 3, "it is kept");
        Pose car = PoseOf(sim, Poses.First(pose => pose.Kind == Kind.Road).Id);
        sim.SetPinned(car.Id, true);
        Expect(sim.IsPinned(car.Id), "pinning");

        var bodies = new[] { new Body { Position = car.Position, Length = 4, Width = 2, Height = 2, Id = 7 } };
        var events = new TrafficEvent[256];
        sim.SetBodies(Unity, bodies, 1);
        sim.Advance(0.5);
        Expect(events.Take(sim.DrainEvents(events)).Any(e => e.Type == TrafficEventType.Contact && e.Body == 7),
               "a contact");
        PlayFrames(sim, 1, bodies, foci, events); // the runtime compiles its stubs
        long before = GC.GetAllocatedBytesForCurrentThread();
        PlayFrames(sim, 300, bodies, foci, events);
        Expect(GC.GetAllocatedBytesForCurrentThread() == before, "frames allocate nothing");
    }

    static ulong RunTown(string path, Map other)
    {
        Simulation sim;
        using (var map = Map.Load(path))
            sim = map.Start(new SimulationOptions { Threads = 2 });
        for (int step = 0; step < 600; step++)
            sim.Step();
        ulong hash = sim.Hash;
        Network old = sim.Map.Network;
        sim.SetMap(other);
        Throws<ObjectDisposedException>(() => old.IdAt(0));
        Expect(sim.Map.Network.WaypointCount == 13, "it moves to another map");
        sim.Dispose();
        return hash;
    }

    static void Main(string[] arguments)
    {
        TryLoading(arguments[0]);
        var empty = new SimulationOptions { Empty = true };
        using (var map = Map.Load(arguments[0]))
        using (Simulation first = map.Start(empty), second = map.Start(), third = map.Start(empty)) {
            TryNetwork(map.Network);
            TryMap(map);
            TryCommands(first);
            TryRoads(second);
            TryPlayer(third);
            Console.WriteLine(RunTown(arguments[1], map).ToString("x16"));
        }
    }
}
