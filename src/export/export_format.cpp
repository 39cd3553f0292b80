#include "export/export_format.h"

#include "export/formats.h"

#include <QFileInfo>

namespace epicycle {
namespace {

const ExportFormat* formatWith(const char* ExportFormat::* member, const QString& text)
{
    const auto formats = exportFormats();
    const auto found = std::ranges::find_if(formats, [&](const ExportFormat* format) {
        return text.compare(QLatin1String(format->*member), Qt::CaseInsensitive) == 0;
    });
    return found == formats.end() ? nullptr : *found;
}

} // namespace

const std::vector<FormatGroup>& formatGroups()
{
    static const std::vector<FormatGroup> groups{
        {QT_TRANSLATE_NOOP("Model", "Chats and videos"), {&gifFormat, &mp4Format, &webmFormat, &tgsFormat}},
        {QT_TRANSLATE_NOOP("Model", "Pages and apps"),
         {&htmlFormat, &svgFormat, &lottieFormat, &dotLottieFormat, &webpFormat, &apngFormat}},
        {QT_TRANSLATE_NOOP("Model", "Game engines"),
         {&godotFormat, &webFormat, &cocosJsFormat, &cocosCppFormat, &srb2Format}},
        {QT_TRANSLATE_NOOP("Model", "Frames for any engine"), {&sheetFormat, &gridFormat, &pngFormat}}};
    return groups;
}

std::span<const ExportFormat* const> exportFormats()
{
    static const auto formats = [] {
        std::vector<const ExportFormat*> all;
        for (const FormatGroup& group : formatGroups())
            all.insert(all.end(), group.formats.begin(), group.formats.end());
        return all;
    }();
    return formats;
}

const ExportFormat* exportFormatNamed(const QString& name)
{
    return formatWith(&ExportFormat::name, name);
}

const ExportFormat* exportFormatFor(const QString& output)
{
    const QFileInfo file(output);
    return formatWith(&ExportFormat::ending, file.isDir() ? QString() : file.suffix());
}

} // namespace epicycle
