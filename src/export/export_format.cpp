#include "export/export_format.h"

#include "export/formats.h"

#include <QFileInfo>

namespace epicycle {
namespace {

constexpr std::array formats{&gifFormat,     &mp4Format,      &webmFormat, &webpFormat,   &apngFormat,
                             &pngFormat,     &sheetFormat,    &gridFormat, &lottieFormat, &svgFormat,
                             &cocosJsFormat, &cocosCppFormat, &srb2Format};

const ExportFormat* formatWith(const char* ExportFormat::* member, const QString& text)
{
    const auto found = std::ranges::find_if(formats, [&](const ExportFormat* format) {
        return text.compare(QLatin1String(format->*member), Qt::CaseInsensitive) == 0;
    });
    return found == formats.end() ? nullptr : *found;
}

} // namespace

std::span<const ExportFormat* const> exportFormats()
{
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
