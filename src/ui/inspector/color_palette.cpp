#include "ui/inspector/color_palette.h"

#include "editing/properties/project_colors.h"
#include "render/qt_conversions.h"

#include <QQuickWindow>
#include <QRegularExpression>
#include <QSettings>

namespace epicycle {
namespace {

constexpr auto recentKey = "recentColors";
constexpr qsizetype mostRecent = 10;
constexpr std::size_t mostListed = 60;

} // namespace

QStringList ColorPalette::projectColors() const
{
    const std::vector<Color> colors = epicycle::projectColors(m_workspace->scene().project());
    QStringList names;
    for (const Color color : std::span(colors).first(std::min(colors.size(), mostListed)))
        names << toQt(color.text());
    return names;
}

QStringList ColorPalette::recentColors()
{
    return QSettings().value(recentKey).toStringList();
}

void ColorPalette::remember(const QColor& color)
{
    QStringList names = QStringList{color.name()} + recentColors();
    names.removeDuplicates();
    QSettings().setValue(recentKey, names.mid(0, mostRecent));
}

QColor ColorPalette::colorAt(QQuickItem* item, QPointF point)
{
    const QImage seen = item->window()->grabWindow();
    const QPointF pixel = item->mapToScene(point) * item->window()->effectiveDevicePixelRatio();
    return QColor(seen.pixel(std::clamp(static_cast<int>(pixel.x()), 0, seen.width() - 1),
                             std::clamp(static_cast<int>(pixel.y()), 0, seen.height() - 1)));
}

void ColorPalette::replace(const QColor& from, const QColor& to)
{
    m_workspace->document.preview([&](Draft& draft) { replaceColor(draft, fromQt(from), fromQt(to)); });
}

void ColorPalette::finishReplacing()
{
    m_workspace->document.commitPreview(tr("Change a colour everywhere"));
}

QColor ColorPalette::replaceByTyped(const QColor& from, const QString& text)
{
    const auto color = typed(*m_workspace, text);
    if (!color)
        return from;
    replace(from, toQt(*color));
    finishReplacing();
    return {color->red, color->green, color->blue};
}

std::optional<Color> ColorPalette::typed(Workspace& workspace, const QString& text)
{
    QString digits = text.trimmed().remove(QRegularExpression("^#"));
    if (digits.size() == 3 || digits.size() == 4)
        digits.replace(QRegularExpression("(.)"), R"(\1\1)");
    const auto color = Color::parse('#' + digits.toStdString());
    if (color)
        remember(toQt(*color));
    else
        emit workspace.noticed(
            tr("“%1” is not a colour. Write #rgb or #rrggbb, or #rrggbbaa with an alpha.").arg(text));
    return color;
}

} // namespace epicycle
