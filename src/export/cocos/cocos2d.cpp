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
    for (const auto& [name, track] : part.properties) {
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
    QString text = "        " + player + "Part(" + cppString(part.name) + ')';
    qsizetype lineStart = 0;
    const auto call = [&](const QString& name, const QString& argument) {
        if (text.size() - lineStart + name.size() + argument.size() > 105) {
            lineStart = text.size();
            text += "\n            ";
        }
        text += '.' + name + '(' + argument + ')';
    };
    if (part.parent != noIndex)
        call("parent", QString::number(part.parent));
    if (part.copyOf != noIndex)
        call("copyOf", QString::number(part.copyOf));
    if (part.isOptional)
        call("optional", {});
    for (const auto& [name, track] : part.properties) {
        if (track.isConstant()) {
            call(name, numberText(track.first(), valueDecimals));
            continue;
        }
        const QString array = identifiers.claim(variableName(part.name, pascalCase(name, {})));
        const QString head = "    static const " + player + "Key " + array + "[] = {";
        keys += head + wrappedList(keyTexts(track, "{%1}", player + "Key::Hold"), head.size(), "        ")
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
                   {"DURATION", numberText(job.request().exactDuration(), valueDecimals)},
                   {"ACTIONS", engineSource(folder + "actions." + ending)},
                   {"PLAYER", engineSource(folder + "player." + ending)}});
    const QByteArray source = filledIn(folder + "export." + ending + ".in", values).toLatin1();
    job.beginPhase(1);
    job.staging().write(job.fileName(), [&source](QIODevice& file) { file.write(source); });
    job.advance(1, 1);
    job.commitFile();
}

void writeJavaScript(ExportJob& job)
{
    const std::vector<CocosPart> parts = makeCocosParts(job);
    QStringList texts;
    for (const CocosPart& part : parts)
        texts << javaScriptOf(part);
    writeSource(job, "js",
                {{"TITLE", javaScriptString(job.title())},
                 {"REPEAT", job.scene().settings().loop ? ".repeatForever()" : ""},
                 {"OUTLINE", outlineOf(parts, javaScriptString)},
                 {"PARTS", texts.join(",\n")}});
}

void writeCpp(ExportJob& job)
{
    const std::vector<CocosPart> parts = makeCocosParts(job);
    // If an older export was included first, the plain names are its player's, which has no tint.
    const QString player = std::ranges::any_of(parts, &CocosPart::isTinted) ? "v2::" : "";
    Identifiers identifiers;
    QString keys;
    QStringList texts;
    for (const CocosPart& part : parts)
        texts << cppOf(part, player, identifiers, keys);
    const QString call = "epicycle::cocos::" + functionName(job) + "()";
    writeSource(job, "h",
                {{"TITLE", cppString(job.title())},
                 {"USAGE", job.scene().settings().loop ? "RepeatForever::create(" + call + ')' : call},
                 {"OUTLINE", outlineOf(parts, cppString)},
                 {"KEYS", keys},
                 {"NAMESPACE", player},
                 {"PARTS", texts.join(",\n")}});
}

QStringList describe(const ExportRequest& request)
{
    return {ExportJob::tr("One action · %1 s").arg(toQt(roundedText(request.exactDuration()))),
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
            .mostFrames = mostFramesWithKeyframes};
}

} // namespace

const ExportFormat cocosJsFormat = cocosFormat("cocos2d-js", "cocos2d-js", "js", writeJavaScript);
const ExportFormat cocosCppFormat = cocosFormat("cocos2d-x", "cocos2d-x and Axmol", "h", writeCpp);

} // namespace epicycle
