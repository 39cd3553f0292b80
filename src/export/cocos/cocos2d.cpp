#include "export/baking/track_text.h"
#include "export/cocos/cocos_parts.h"
#include "export/formats.h"
#include "model/text.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

constexpr int deepestIndent = 12;

QString functionName(const ExportJob& job)
{
    return "create" + pascalCase(job.title(), "Animation");
}

/// A comment that lists the nodes that the game is to have.
QString outlineOf(std::span<const BakedNode> parts, Quoter quoted)
{
    QHash<int, int> copyCounts;
    for (const BakedNode& part : parts)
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

QString javaScriptOf(const BakedNode& part)
{
    QStringList constants{"name: " + javaScriptString(part.name)};
    if (part.parent != noIndex)
        constants << "parent: " + QString::number(part.parent);
    if (part.copyOf != noIndex)
        constants << "copyOf: " + QString::number(part.copyOf);
    if (part.isOptional)
        constants << "optional: true";
    return javaScriptTracks(part, constants);
}

/// Adds the arrays that the part refers to to `keys`.
QString cppOf(const BakedNode& part, const QString& player, Identifiers& identifiers, QString& keys)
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
    job.commitFiles({{job.fileName(), filledIn(folder + "export." + ending + ".in", values).toLatin1()}});
}

void writeJavaScript(ExportJob& job)
{
    job.beginPhase(0.9);
    const std::vector<BakedAnimation> animations = makeCocosAnimations(job);
    QStringList blocks;
    for (const BakedAnimation& animation : animations) {
        QStringList parts;
        for (const BakedNode& part : animation.nodes)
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
                 {"TRACKS", engineSource("tracks.js")},
                 {"REPEAT", animations.front().loops ? ".repeatForever()" : ""},
                 {"OUTLINE", outlineOf(animations.front().nodes, javaScriptString)},
                 {"SUMMARY", summaryOf(animations, javaScriptString)},
                 {"ANIMATIONS", blocks.join(", ")}});
}

void writeCpp(ExportJob& job)
{
    job.beginPhase(0.9);
    const std::vector<BakedAnimation> animations = makeCocosAnimations(job);
    const auto isTinted = [](const BakedNode& part) {
        return std::ranges::count(part.properties, std::string_view("red"), &BakedNode::Property::name) > 0;
    };
    // If an older export was included first, the plain names are its player's, which has no tint and no
    // intro.
    const QString player =
        job.scene().settings().listsAnimations() || std::ranges::any_of(animations.front().nodes, isTinted)
            ? "v2::"
            : "";
    QString blocks;
    for (const BakedAnimation& animation : animations) {
        Identifiers identifiers;
        QString keys;
        QStringList parts;
        for (const BakedNode& part : animation.nodes)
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
                 {"OUTLINE", outlineOf(animations.front().nodes, cppString)},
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

} // namespace

const ExportFormat cocosJsFormat = gameFormat({.name = "cocos2d-js",
                                               .label = QT_TRANSLATE_NOOP("Model", "cocos2d-js"),
                                               .ending = "js",
                                               .write = writeJavaScript,
                                               .describe = describe});
const ExportFormat cocosCppFormat = gameFormat({.name = "cocos2d-x",
                                                .label = QT_TRANSLATE_NOOP("Model", "cocos2d-x and Axmol"),
                                                .ending = "h",
                                                .write = writeCpp,
                                                .describe = describe});

} // namespace epicycle
