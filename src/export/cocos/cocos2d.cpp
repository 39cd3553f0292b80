#include "export/baking/source_text.h"
#include "export/cocos/cocos_parts.h"
#include "export/formats.h"
#include "model/text.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

using Quoter = QString (*)(const QString&);

constexpr int valueDecimals = 12; // The keyframes have already been rounded as far as they can be.
constexpr int deepestIndent = 12;

QString functionName(const ExportJob& job)
{
    return "create" + pascalCase(job.title(), "Animation");
}

/// A comment that lists the nodes that the game is to have.
QString outlineOf(std::span<const CocosPart> parts, Quoter quoted)
{
    QHash<int, int> copyCounts;
    for (const CocosPart& part : parts)
        ++copyCounts[part.copyOf];
    QStringList lines;
    for (int i = 0; i < std::ssize(parts); ++i) {
        if (parts[i].isInCopy)
            continue;
        QString line =
            "//" + QString(5 + 4 * std::min(parts[i].depth, deepestIndent), ' ') + quoted(parts[i].name);
        if (const int copies = copyCounts.value(i))
            line += QStringLiteral(" (it adds %1 more)").arg(copies);
        lines << (parts[i].isOptional ? line + " (optional)" : line);
    }
    return lines.isEmpty() ? "//     (none)" : lines.join('\n');
}

/// `shape` has %1 where a keyframe's numbers go.
QStringList keyTexts(const Track& track, const QString& shape, const QString& hold)
{
    QStringList texts;
    for (const Keyframe& key : track.keys) {
        QStringList items{numberText(key.time), numberText(key.value, valueDecimals)};
        if (key.curve == Keyframe::Curve::Eased)
            items << numberText(key.y1) << numberText(key.y2);
        else if (key.curve == Keyframe::Curve::Hold && &key != &track.keys.back())
            items << hold;
        texts << shape.arg(items.join(", "));
    }
    return texts;
}

QString javaScriptOf(const CocosPart& part)
{
    const QString indent(12, ' ');
    const QString inner = indent + "    ";
    QStringList constants{"name: " + javaScriptString(part.name)};
    if (part.parent != noIndex)
        constants << "parent: " + QString::number(part.parent);
    if (part.copyOf != noIndex)
        constants << "copyOf: " + QString::number(part.copyOf);
    if (part.isOptional)
        constants << "optional: true";
    QStringList lines;
    for (const auto& [name, track, isNeeded] : part.properties) {
        const QString label = name + QStringLiteral(": ");
        if (track.isConstant())
            constants << label + numberText(track.first(), valueDecimals);
        else
            lines << label + '['
                         + wrappedList(keyTexts(track, "[%1]", "\"hold\""), inner.size() + label.size(),
                                       inner + "    ")
                         + ']';
    }
    lines.prepend(wrappedList(constants, inner.size(), inner));
    if (lines.size() == 1)
        return indent + '{' + lines.front() + '}';
    return indent + "{\n" + inner + lines.join(",\n" + inner) + '\n' + indent + '}';
}

/// Adds the arrays that the part refers to to `keys`.
QString cppOf(const CocosPart& part, const QString& player, Identifiers& identifiers, QString& keys)
{
    QString text = "            " + player + "Part(" + cppString(part.name) + ')';
    qsizetype lineStart = 0;
    const auto call = [&](const QString& name, const QString& argument) {
        if (text.size() - lineStart + name.size() + argument.size() > 105) {
            lineStart = text.size();
            text += "\n                ";
        }
        text += '.' + name + '(' + argument + ')';
    };
    if (part.parent != noIndex)
        call("parent", QString::number(part.parent));
    if (part.copyOf != noIndex)
        call("copyOf", QString::number(part.copyOf));
    if (part.isOptional)
        call("optional", {});
    for (const auto& [name, track, isNeeded] : part.properties) {
        if (track.isConstant()) {
            call(name, numberText(track.first(), valueDecimals));
            continue;
        }
        const QString array = identifiers.claim(variableName(part.name, pascalCase(name, {})));
        const QString head = "        static const " + player + "Key " + array + "[] = {";
        keys += head + wrappedList(keyTexts(track, "{%1}", player + "Key::Hold"), head.size(), "            ")
                + "};\n";
        call(name, array);
    }
    return text;
}

/// Fills in what both templates have, beside the values given.
void writeSource(ExportJob& job, const QString& ending, QHash<QString, QString> values)
{
    const QString folder = job.request().format->name + QStringLiteral("/");
    values.insert({{"FUNCTION", functionName(job)},

                   {"ACTIONS", engineSource(folder + "actions." + ending)},
                   {"PLAYER", engineSource(folder + "player." + ending)}});
    const QByteArray source = filledIn(folder + "export." + ending + ".in", values).toLatin1();
    job.beginPhase(1);
    job.staging().write(job.fileName(), [&source](QIODevice& file) { file.write(source); });
    job.advance(1, 1);
    job.commitFile();
}

/// A comment that lists the animations and their events.
QString summaryOf(std::span<const CocosAnimation> animations, Quoter quoted)
{
    QStringList lines;
    for (const CocosAnimation& animation : animations) {
        QStringList events;
        for (const Marker& event : animation.events)
            events << quoted(toQt(event.name));
        events.removeDuplicates();
        lines << "//     " + quoted(animation.name) + ": " + numberText(animation.duration, 3) + " s"
                     + (animation.loops ? ", to be repeated" : "")
                     + (animation.loopFrom > 0 ? " from " + numberText(animation.loopFrom, 3) + " s" : "")
                     + (events.isEmpty() ? "" : ", with " + events.join(", "));
    }
    return lines.join('\n');
}

/// `shape` has %1 where an event's time and name go.
QString eventsOf(const CocosAnimation& animation, const QString& shape, Quoter quoted)
{
    QStringList texts;
    for (const Marker& event : animation.events)
        texts << shape.arg(numberText(event.time, valueDecimals) + ", " + quoted(toQt(event.name)));
    return wrappedList(texts, 16, "            ");
}

void writeJavaScript(ExportJob& job)
{
    job.beginPhase(0.9);
    const std::vector<CocosAnimation> animations = makeCocosAnimations(job);
    QStringList blocks;
    for (const CocosAnimation& animation : animations) {
        QStringList parts;
        for (const CocosPart& part : animation.parts)
            parts << javaScriptOf(part);
        blocks << filledIn("cocos2d-js/animation.js.in",
                           {{"TITLE", javaScriptString(job.title())},
                            {"NAME", javaScriptString(animation.name)},
                            {"DURATION", numberText(animation.duration, valueDecimals)},
                            {"LOOP_FROM", numberText(animation.loopFrom, valueDecimals)},
                            {"EVENTS", eventsOf(animation, "[%1]", javaScriptString)},
                            {"PARTS", parts.join(",\n")}})
                      .trimmed();
    }
    writeSource(job, "js",
                {{"TITLE", javaScriptString(job.title())},
                 {"REPEAT", animations.front().loops ? ".repeatForever()" : ""},
                 {"OUTLINE", outlineOf(animations.front().parts, javaScriptString)},
                 {"SUMMARY", summaryOf(animations, javaScriptString)},
                 {"ANIMATIONS", blocks.join(", ")}});
}

void writeCpp(ExportJob& job)
{
    job.beginPhase(0.9);
    const std::vector<CocosAnimation> animations = makeCocosAnimations(job);
    const auto isTinted = [](const CocosPart& part) {
        return std::ranges::count(part.properties, std::string_view("red"), &CocosPart::Property::name) > 0;
    };
    // If an older export was included first, the plain names are its player's, which has no tint and no
    // intro.
    const QString player =
        job.scene().settings().listsAnimations() || std::ranges::any_of(animations.front().parts, isTinted)
            ? "v2::"
            : "";
    QString blocks;
    for (const CocosAnimation& animation : animations) {
        Identifiers identifiers;
        QString keys;
        QStringList parts;
        for (const CocosPart& part : animation.parts)
            parts << cppOf(part, player, identifiers, keys);
        blocks += filledIn("cocos2d-x/animation.h.in",
                           {{"TITLE", cppString(job.title())},
                            {"NAME", cppString(animation.name)},
                            {"NAMESPACE", player},
                            {"DURATION", numberText(animation.duration, valueDecimals)},
                            {"LOOP_FROM", numberText(animation.loopFrom, valueDecimals)},
                            {"EVENTS", eventsOf(animation, "{%1}", cppString)},
                            {"KEYS", keys},
                            {"PARTS", parts.join(",\n")}});
    }
    const QString call = "epicycle::cocos::" + functionName(job) + "()";
    writeSource(job, "h",
                {{"TITLE", cppString(job.title())},
                 {"USAGE", animations.front().loops ? "RepeatForever::create(" + call + ')' : call},
                 {"OUTLINE", outlineOf(animations.front().parts, cppString)},
                 {"SUMMARY", summaryOf(animations, cppString)},
                 {"FIRST", cppString(animations.front().name)},
                 {"NAMESPACE", player},
                 {"ANIMATIONS", blocks}});
}

QStringList describe(const ExportRequest& request)
{
    const std::size_t count = request.animations().size();
    return {count > 1 ? ExportJob::tr("%1 actions, one for each animation").arg(count)
                      : ExportJob::tr("One action · %1 s").arg(toQt(roundedText(request.exactDuration()))),
            ExportJob::tr(
                "It moves your game's own nodes, matched by name. The top of the file says how to run it.")};
}

constexpr ExportFormat cocosFormat(const char* name, const char* label, const char* ending,
                                   void (*write)(ExportJob&))
{
    return {.name = name,
            .label = label,
            .ending = ending,
            .write = write,
            .describe = describe,
            .hasPictures = false,
            .hasTransparency = false,
            .hasKeyframes = true,
            .holdsAllAnimations = true,
            .hasEvents = true,
            .hasIntro = true,
            .mostFrames = mostFramesWithKeyframes};
}

} // namespace

const ExportFormat cocosJsFormat = cocosFormat("cocos2d-js", "cocos2d-js", "js", writeJavaScript);
const ExportFormat cocosCppFormat = cocosFormat("cocos2d-x", "cocos2d-x and Axmol", "h", writeCpp);

} // namespace epicycle
