#include "render/figure_library.h"

#include "model/image_files.h"
#include "render/qt_conversions.h"

namespace epicycle {

std::size_t FigureLibrary::LookHash::operator()(const Look& look) const
{
    std::size_t hash = look.shape.index();
    for (const Property<Look>& property : look.properties()) {
        const Value value = property.get(look);
        if (const auto* number = std::get_if<double>(&value))
            hash = qHash(*number, hash);
        else if (const auto* text = std::get_if<std::string>(&value))
            hash = qHashMulti(hash, std::hash<std::string>{}(*text));
        else if (const auto* points = std::get_if<Anchors>(&value))
            hash = qHashBits(points->data(), points->size() * sizeof(Anchor), hash);
    }
    return hash;
}

SharedFigure FigureLibrary::figure(const Look& look)
{
    if (look.as<shape::None>())
        return nullptr;
    const Look colourless = withoutColors(look);
    SharedFigure& known = m_figures[colourless];
    if (!known) {
        const auto* image = look.as<shape::Image>();
        known = std::make_shared<const Figure>(colourless, image ? picture(*image) : nullptr);
    }
    return known;
}

PaintedFigure FigureLibrary::painted(const Look& look)
{
    SharedFigure found = figure(look);
    const Paint paint = found ? found->paintOf(look) : Paint{};
    return {std::move(found), paint};
}

std::shared_ptr<const Picture> FigureLibrary::picture(const shape::Image& image)
{
    const QString file = fileOf(image);
    auto& known = m_pictures[file];
    if (!known) {
        known = Picture::of(file, m_pixelsInPictures);
        m_pixelsInPictures += known->pixelCount();
    }
    return known;
}

std::set<std::shared_ptr<const Picture>> FigureLibrary::picturesOf(const Project& project)
{
    std::set<std::shared_ptr<const Picture>> pictures;
    for (const SharedNode& node : project.nodes)
        forEachImageFile(*node, [&](const std::string& source, const auto& /*key*/) {
            pictures.insert(picture({.source = source}));
        });
    return pictures;
}

QString FigureLibrary::fileOf(const shape::Image& image) const
{
    return QDir::cleanPath(m_folder.absoluteFilePath(toQt(image.source)));
}

void FigureLibrary::forgetUnused()
{
    std::erase_if(m_figures, [](const auto& entry) { return entry.second.use_count() == 1; });
    m_pictures.removeIf([this](const auto& entry) {
        const bool isUnused = entry.value().use_count() == 1;
        m_pixelsInPictures -= isUnused ? entry.value()->pixelCount() : 0;
        return isUnused;
    });
}

} // namespace epicycle
