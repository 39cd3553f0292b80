#include "render/art_problems.h"

#include "model/image_files.h"
#include "model/text.h"
#include "render/text/text_layout.h"

namespace epicycle {
namespace {

using Report = std::function<void(Severity, const std::string& message, const std::string& key)>;

std::string nameOf(const std::string& source)
{
    return inQuotes(source.substr(source.rfind('/') + 1));
}

bool hasKeysOnFrame(const Node& node)
{
    return std::ranges::any_of(node.actions, [&node](const Action& action) {
        const auto target = targetOf(node, action);
        return target && target->address == PropertyAddress{Part::Look, "frame"};
    });
}

std::optional<std::string> seamOfOwnFrames(const Project& project, const Node& node, const Picture& picture)
{
    const Animation& animation = project.settings.animation();
    const auto& image = *node.look.as<shape::Image>();
    if (!animation.loop || picture.frameCount() < 2 || image.frames > 1 || image.frame || hasKeysOnFrame(node)
        || (picture.duration() == 0 && image.frameRate == 0))
        return std::nullopt;
    const double own = picture.duration() > 0 ? picture.duration() : picture.frameCount() / image.frameRate;
    const double loop = animation.duration - animation.loopFrom;
    if (std::abs(std::remainder(loop, own)) <= 0.5 / project.settings.fps)
        return std::nullopt;
    return "the frames of " + nameOf(image.source) + " take " + roundedText(own)
           + " s, which does not fit the loop of " + roundedText(loop) + " s, so they jump as it repeats";
}

void checkImages(const Project& project, const Node& node, FigureLibrary& library, const Report& report)
{
    forEachImageFile(node, [&](const std::string& source, const std::string& key) {
        const auto picture = library.picture({.source = source});
        if (!picture->fault().isEmpty())
            return report(
                picture->isPastLimit() ? Severity::Error : Severity::Warning,
                "the image " + inQuotes(source) + " cannot be shown: " + picture->fault().toStdString(), key);
        for (const QString& note : picture->contents().notes)
            report(Severity::Warning, "the image " + nameOf(source) + " may differ: " + note.toStdString(),
                   key);
        if (const auto seam = key == "look.source" ? seamOfOwnFrames(project, node, *picture) : std::nullopt)
            report(Severity::Warning, *seam, key);
    });
}

/// With each text and font that the copies have.
std::vector<shape::Text> textsOf(const Node& node)
{
    const auto* own = node.look.as<shape::Text>();
    if (!own)
        return {};
    std::vector texts{*own};
    for (const Vary& vary : node.vary) {
        const auto target = findVariable(node, vary.property);
        for (const Value& value :
             target && target->kind == Kind::Text ? std::span(vary.values) : std::span<const Value>()) {
            if (target->address.key == "font")
                texts.emplace_back(*own).font = std::get<std::string>(value);
            else
                texts.front().text += std::get<std::string>(value);
        }
    }
    return texts;
}

void checkText(const shape::Text& text, const Report& report)
{
    constexpr qsizetype mostListed = 10;
    if (TextLayout::lacksFont(text))
        report(Severity::Warning,
               "the font " + inQuotes(text.font) + " is not installed, so another stands in for it",
               "look.font");
    if (const QStringList missing = TextLayout::missingCharacters(text); !missing.isEmpty())
        report(Severity::Warning,
               "no installed font has " + inQuotes(missing.mid(0, mostListed).join(' ').toStdString())
                   + (missing.size() > mostListed ? " and more" : "") + ", so boxes are drawn instead",
               "look.text");
}

} // namespace

std::vector<SeamMiss> findSeamsOfOwnFrames(const Project& project, FigureLibrary& library)
{
    std::vector<SeamMiss> misses;
    for (NodeIndex index = 0; index < std::ssize(project.nodes); ++index) {
        const Node& node = *project.nodes[index];
        if (const auto* image = node.look.as<shape::Image>();
            image && !node.hidden && seamOfOwnFrames(project, node, *library.picture(*image)))
            misses.push_back({.node = index, .keyed = "Frame"});
    }
    return misses;
}

Problems findArtProblems(const Project& project, FigureLibrary& library)
{
    Problems problems;
    for (std::size_t i = 0; i < project.nodes.size(); ++i) {
        const Node& node = *project.nodes[i];
        const Report report = [&](Severity severity, const std::string& message, const std::string& key) {
            problems.push_back({severity, message, {i, node.id, {}, key}});
        };
        checkImages(project, node, library, report);
        for (const shape::Text& text : textsOf(node))
            checkText(text, report);
    }
    return problems;
}

} // namespace epicycle
