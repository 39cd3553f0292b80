#include "editing/edits/importing.h"

#include "editing/edits/new_nodes.h"

#include <QCollator>
#include <cmath>

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Importing)
};

using Pictures = std::vector<std::pair<QFileInfo, std::shared_ptr<const Picture>>>;

Pictures readAll(QStringList files)
{
    // A file dialog gives them in no order.
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::sort(files, collator);
    Pictures pictures;
    QStringList sheets;
    qint64 pixels = 0;
    for (const QString& file : files) {
        const auto picture = Picture::of(QDir::cleanPath(QFileInfo(file).absoluteFilePath()), pixels);
        if (!picture->fault().isEmpty())
            throw Refusal(Messages::tr("%1 cannot be added: %2. Use a PNG, JPEG, GIF, WebP or SVG file, or a "
                                       "sprite sheet's JSON.")
                              .arg(QFileInfo(file).fileName(), picture->fault()));
        pixels += picture->pixelCount();
        pictures.emplace_back(file, picture);
        if (!picture->isVector())
            sheets << picture->contents().otherFiles;
    }
    // An atlas is often chosen together with its sheet.
    std::erase_if(pictures, [&sheets](const auto& entry) {
        return sheets.contains(QDir::cleanPath(entry.first.absoluteFilePath()));
    });
    return pictures;
}

} // namespace

std::vector<std::shared_ptr<const Picture>> importImages(Draft& draft, const QStringList& files,
                                                         const QDir& folder, Vec2 centre)
{
    constexpr double gap = 16;
    const Pictures pictures = readAll(files);
    QSizeF cell(0, 0);
    for (const auto& [file, picture] : pictures)
        cell = cell.expandedTo(picture->size() + QSizeF(gap, gap));
    const auto count = static_cast<double>(pictures.size());
    const double columns = std::ceil(std::sqrt(count));
    const double rows = std::ceil(count / columns);
    std::vector<NodeId> added;
    std::vector<std::shared_ptr<const Picture>> held;
    for (const auto& [file, picture] : pictures) {
        const auto place = static_cast<double>(added.size());
        const Vec2 position = centre
                              + Vec2{(std::fmod(place, columns) - (columns - 1) / 2) * cell.width(),
                                     ((rows - 1) / 2 - std::floor(place / columns)) * cell.height()};
        const shape::Image image{.source = folder.relativeFilePath(file.absoluteFilePath()).toStdString(),
                                 .pixelArt = picture->contents().isPixelArt};
        addNode(draft, file.completeBaseName().toStdString(), {.shape = image},
                {std::round(position.x), std::round(position.y)});
        held.push_back(picture);
        added.push_back(draft.selection().nodes.front());
    }
    draft.selection() = {std::move(added)};
    return held;
}

} // namespace epicycle
