#include "ui/files/gallery.h"

#include "storage/project_file.h"
#include "storage/recovery_slot.h"
#include "ui/entry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace epicycle {
namespace {

QByteArray contentsOf(const QString& name)
{
    QFile file(name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// It outlasts the program, since recovered work may still use it.
QString unpackedFolder()
{
    return QDir::cleanPath(RecoverySlot::folder() + "/../examples");
}

std::optional<QString> copyFile(const QString& from, const QString& to)
{
    QDir().mkpath(QFileInfo(to).path());
    const QByteArray contents = contentsOf(from);
    return contentsOf(to) == contents ? std::nullopt : replaceFile(to, contents);
}

/// A name that is free, or that already has the same picture.
QString nameForCopy(const QFileInfo& image, const QDir& folder)
{
    QString name = folder.filePath(image.fileName());
    for (int number = 2; QFileInfo::exists(name) && contentsOf(name) != contentsOf(image.filePath());
         ++number)
        name =
            folder.filePath(image.completeBaseName() + '-' + QString::number(number) + '.' + image.suffix());
    return name;
}

} // namespace

QVariantList Gallery::entries()
{
    QVariantList entries;
    for (const QJsonValue group : QJsonDocument::fromJson(contentsOf(":/examples/index.json")).array()) {
        entries << Entry{.label = group["title"].toString(), .enabled = false, .isTitle = true};
        for (const QJsonValue example : group["examples"].toArray())
            entries << Entry{":/examples/" + example["file"].toString(), example["title"].toString(),
                             example["about"].toString()};
    }
    return entries;
}

QString Gallery::titleOf(const QString& file)
{
    for (const QVariant& entry : entries()) {
        if (entry.value<Entry>().key == file)
            return entry.value<Entry>().label;
    }
    return {};
}

QDir Gallery::imageFolder()
{
    // One that cannot be written shows among the problems, as any missing image does.
    for (const QFileInfo& image : QDir(":/examples/art").entryInfoList())
        copyFile(image.filePath(), unpackedFolder() + "/art/" + image.fileName());
    return {unpackedFolder()};
}

Project Gallery::withImagesCopied(Project project, const QDir& imageFolder, const QString& projectFile)
{
    const QDir target(QFileInfo(projectFile).absoluteDir().filePath("art"));
    return withImagePaths(std::move(project), [&, art = unpackedFolder() + "/art/"](const QString& source) {
        const QFileInfo image(QDir::cleanPath(imageFolder.absoluteFilePath(source)));
        if (!image.filePath().startsWith(art) || !image.isReadable())
            return source;
        const QString copy = nameForCopy(image, target);
        if (const auto fault = copyFile(image.filePath(), copy))
            throw Refusal(tr("Its image %1 could not be copied: %2").arg(image.fileName(), *fault));
        return imageFolder.relativeFilePath(copy);
    });
}

} // namespace epicycle
