#include "editing/keys/speed_keys.h"

#include "editing/actions/action_editor.h"
#include "model/keys/key_curve.h"

namespace epicycle {
namespace {

double angleOf(const Action& action)
{
    Action copy{action.effect};
    return *editorFor(copy).sweep(copy);
}

double numberOf(const Key& key)
{
    return std::get<double>(key.value);
}

/// The slope at a time, on the side to which `span` reaches. It is exact for a parabola, as a ramp is.
double slopeAt(const KeyCurve& curve, double time, double span)
{
    const double step = span / 100;
    return (4 * curve.at(time + step)[0] - 3 * curve.at(time)[0] - curve.at(time + 2 * step)[0]) / (2 * step);
}

/// The ease of progress while the speed goes steadily from one value to another.
Ease rampEase(double from, double to)
{
    if ((from == 0) != (to == 0))
        return {Ease::Family::Quad, from == 0 ? Ease::Mode::In : Ease::Mode::Out};
    const double share = from == to ? 0.5 : from / (from + to);
    return {.family = Ease::Family::Bezier,
            .bezier = {roundTime(1.0 / 3), roundTime(2 * share / 3), roundTime(2.0 / 3),
                       roundTime((1 + 2 * share) / 3)}};
}

/// Keys from a file may tick or overshoot, which steady changes of speed cannot do.
bool survivesAsSpeeds(const Action& action, const Action& clip)
{
    Keys progress = clip.as<Animate>()->keys;
    if (progress.empty())
        return true;
    for (Key& key : progress)
        key.time += clip.timing.playsFrom();
    Action copy{action.effect, action.timing};
    const Keys again = progressOfSpeeds(copy, speedsOfProgress(action, progress));
    const KeyCurve before(progress);
    const KeyCurve after(again);
    const auto agreesAt = [&](double time) {
        const double turned = angleOf(action) * before.at(time, 0);
        return std::abs(angleOf(copy) * after.at(time, 0) - turned) <= 0.1 + 1e-4 * std::abs(turned);
    };
    for (std::size_t i = 1; i < again.size(); ++i) {
        if (!agreesAt(again[i].time) || !agreesAt(std::lerp(again[i - 1].time, again[i].time, 0.3)))
            return false;
    }
    return true;
}

} // namespace

bool hasSpeed(const Action& action)
{
    Action copy{action.effect};
    return action.isKeyable() && action.timing.duration > 0 && editorFor(copy).sweep(copy);
}

bool holdsSpeeds(const Node& node, const Action& clip)
{
    const auto target = targetOf(node, clip);
    const Action* turning = target && target->isProgress() ? node.find(target->address.action) : nullptr;
    return turning && hasSpeed(*turning) && turning->timing.repeat != endless
           && clip.as<Animate>()->mode == Animate::Mode::Set && clip.timing.repeat == 1
           && survivesAsSpeeds(*turning, clip);
}

double meanSpeed(const Action& action)
{
    return angleOf(action) / action.timing.duration;
}

void setMeanSpeed(Action& action, double speed)
{
    *editorFor(action).sweep(action) = roundForFile(speed * action.timing.duration);
}

void prepareForSpeedKeys(Action& action, double projectDuration)
{
    Timing& timing = action.timing;
    if (timing.yoyo && timing.repeat > 1)
        throw Refusal(QCoreApplication::translate(
            "SpeedKeys", "Keys on the speed would replace the yoyo. Switch Yoyo off first; a key with a "
                         "negative speed turns it back."));
    if (timing.repeat == endless)
        timing.repeat = std::max(
            1.0, std::ceil((projectDuration - timing.playsFrom() - timeTolerance) / timing.duration));
}

Keys speedsOfProgress(const Action& action, const Keys& progress)
{
    const KeyCurve curve(progress);
    const double angle = angleOf(action);
    Keys speeds;
    for (std::size_t i = 0; i < progress.size(); ++i) {
        const Key& key = progress[i];
        const bool isLast = i + 1 == progress.size();
        const double span = progress.size() == 1 ? 1 : progress[isLast ? i - 1 : i + 1].time - key.time;
        const bool isSteady = !isLast && key.ease.family == Ease::Family::Linear;
        speeds.push_back(
            {key.time, roundForFile(angle * slopeAt(curve, key.time, span)), isSteady ? holdEase : Ease{}});
    }

    if (speeds.size() > 1 && speeds[speeds.size() - 2].ease == holdEase && progress.back().ease != holdEase
        && isSameTime(speeds.back().time, action.timing.playsUntil())) {
        speeds.pop_back();
        speeds.back().ease = {};
    }
    if (speeds.size() > 1 && speeds.front().ease == holdEase
        && std::abs(numberOf(speeds[0]) - numberOf(speeds[1])) < 0.01
        && isSameTime(speeds.front().time, action.timing.playsFrom()))
        speeds.erase(speeds.begin());
    return speeds;
}

Keys progressOfSpeeds(Action& action, Keys speeds)
{
    const Timing& timing = action.timing;
    if (!isSameTime(speeds.front().time, timing.playsFrom()))
        speeds.insert(speeds.begin(), {timing.playsFrom(), speeds.front().value, holdEase});
    const bool endsOnKey = isSameTime(speeds.back().time, timing.playsUntil());
    if (!endsOnKey) {
        speeds.back().ease = holdEase;
        speeds.push_back({timing.playsUntil(), speeds.back().value});
    }

    Keys progress{{speeds.front().time, 0.0}};
    double turned = 0;
    for (std::size_t i = 0; i + 1 < speeds.size(); ++i) {
        const bool isSteady = speeds[i].ease == holdEase;
        const double from = numberOf(speeds[i]);
        double to = isSteady ? from : numberOf(speeds[i + 1]);
        if (from != 0 && std::abs(from + to) < 1e-3 * std::abs(from))
            to = -0.999 * from; // An ease cannot go out and back to the very same value.
        turned += (from + to) / 2 * (speeds[i + 1].time - speeds[i].time);
        progress.back().ease = isSteady ? Ease{} : rampEase(from, to);
        progress.push_back({speeds[i + 1].time, turned});
    }

    // The last ease leads nowhere, so it can tell a designer's key from one that only carries a speed on.
    if (endsOnKey && speeds.size() > 1 && speeds[speeds.size() - 2].ease == holdEase)
        progress.back().ease = holdEase;

    // Progress then ends where it does without keys, so a spiral still ends at its end radius.
    double& angle = *editorFor(action).sweep(action);
    if (std::abs(turned) >= 1 || angle == 0)
        angle = std::abs(turned) >= 1 ? roundForFile(turned / timing.repeat) : 360;
    for (Key& key : progress)
        key.value = std::round(numberOf(key) / angle * 1e12) / 1e12 + 0.0;
    return progress;
}

} // namespace epicycle
