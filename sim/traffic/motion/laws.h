/*
 * How a driver works the pedals and the wheel. kernels.h includes this once for a float and once
 * for a vector of eight, so both do the same operations in the same order, and give the same bits.
 */

/* The acceleration that takes up `spare` m/s soonest, and has eased off by then. */
LAW real NAMED(closing)(const step_constants *k, real spare, real braking)
{
    real easing = MOST(braking, EVERY(POLICY.usual_braking)) * POLICY.easing;
    real knee = easing * k->settling;
    return (ROOT((easing + easing) * MOST(spare, EVERY(0)) + knee * knee) - knee) +
           LEAST(spare, EVERY(0)) * k->recovery;
}

/*
 * The acceleration that brings a vehicle gently onto Gipps's curve, and keeps it there: the speed
 * from which it can stop at a point `clear` metres ahead, which moves on at `receding` m/s.
 */
LAW real NAMED(approach)(const step_constants *k, real speed, real clear, real receding,
                         real braking, real headway)
{
    real lag = braking * headway;
    real root = ROOT(lag * lag + (braking + braking) * clear);
    real safe = root - lag;
    real wish = braking * (receding - speed) / root + NAMED(closing)(k, safe - speed, braking);
    return CHOOSE_IF_LESS(safe, EVERY(CRAWL), LEAST(wish, EVERY(-POLICY.holding_brake)), wish);
}

/*
 * Its speed after this step, with `clear` metres to its wall or its leader. It would like to
 * accelerate by `wish`, but never goes faster than its hardest braking allows.
 */
LAW real NAMED(next_speed)(const step_constants *k, real wish, real clear, real cap, real speed,
                           real pedal, real braking)
{
    wish = LEAST(wish, MOST(NAMED(closing)(k, cap - speed, braking), braking * -POLICY.coasting));
    real hardest = braking * (float)EMERGENCY_BRAKING;
    real change = MOST(braking, EVERY(POLICY.usual_braking)) * k->pedal_travel;
    real bearable = LEAST(hardest, MOST(braking, EVERY(POLICY.hardest_braking)));
    wish = MOST(wish, -bearable);
    /* In alarm a driver stamps on the brake. */
    real alarm = MOST(-wish - POLICY.alarming, EVERY(0));
    wish = MOST(LEAST(wish, pedal + change), pedal - change - alarm * 3.0F);
    real next = LEAST(speed + wish * k->step, MOST(cap, speed));
    real lag = hardest * k->step;
    next = LEAST(next, ROOT(lag * lag + (hardest + hardest) * clear) - lag);
    next = MOST(next, speed - MOST(hardest, LEAST(braking * (float)PANIC_BRAKING,
                                                  EVERY(POLICY.hardest_braking))) *
                                  k->step);
    return CHOOSE_IF_LESS(next, EVERY(STANDSTILL), EVERY(0), next);
}

/*
 * The curvature of its heading in this step, times `rear_axle`. The rear axle trails the centre (a
 * tractrix), and slides by a few degrees at most if that spares a jerk of the wheel.
 */
LAW real NAMED(next_steer)(const step_constants *k, real speed, real pedal, real steer, real slip,
                           real curvature, real rear_axle)
{
    real distance = speed * k->step;
    real lead = MOST(distance * 0.5F, distance - rear_axle);
    real share = rear_axle / (rear_axle + lead);
    real trailing = (slip + curvature * lead) * share;
    real slowness = 1.0F / MOST(speed, EVERY(CRAWL));
    real kept = steer * (speed - pedal * k->step) * slowness;
    real change = LEAST(EVERY(k->yaw_change), k->sideways_change * slowness) * rear_axle * slowness;
    real eased = MOST(LEAST(trailing, kept + change), kept - change);
    real tightest = POLICY.most_sideways * rear_axle * slowness * slowness;
    eased = MOST(LEAST(eased, tightest), -tightest);
    real slide = share * POLICY.most_slide;
    return MOST(LEAST(eased, trailing + slide), trailing - slide);
}
