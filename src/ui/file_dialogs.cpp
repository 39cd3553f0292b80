#include "ui/file_dialogs.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QSettings>
#include <QWindow>

namespace epicycle {
namespace {

constexpr auto lastFolderKey = "lastFolder";

void show(QFileDialog* dialog, QObject* context, FileDialogs::Chosen chosen)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->winId(); // Creates the window, so that it can be kept above the editor's.
    dialog->windowHandle()->setTransientParent(QGuiApplication::focusWindow());
    QObject::connect(context, &QObject::destroyed, dialog, &QObject::deleteLater);
    // Queued, so that the dialog has gone before anything that follows opens another.
    QObject::connect(dialog, &QFileDialog::fileSelected, context, std::move(chosen), Qt::QueuedConnection);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, [](const QString& file) {
        QSettings().setValue(lastFolderKey, QFileInfo(file).path());
    });
    dialog->show();
}

} // namespace

void FileDialogs::chooseToOpen(QObject* context, const QString& title, const QString& filter,
                               const QString& folder, Chosen chosen)
{
    // The home folder is only where callers begin for want of a better one.
    const QString start =
        folder == QDir::homePath() ? QSettings().value(lastFolderKey, folder).toString() : folder;
    auto* dialog = new QFileDialog(nullptr, title, start, filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    show(dialog, context, std::move(chosen));
}

void FileDialogs::chooseToSave(QObject* context, const QString& title, const QString& filter,
                               const QString& suggested, Chosen chosen)
{
    const QFileInfo file(suggested);
    auto* dialog = new QFileDialog(nullptr, title, file.path(), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(file.suffix());
    dialog->selectFile(file.fileName());
    show(dialog, context, std::move(chosen));
}

void FileDialogs::chooseFolder(QObject* context, const QString& title, const QString& folder, Chosen chosen)
{
    auto* dialog = new QFileDialog(nullptr, title, folder);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    show(dialog, context, std::move(chosen));
}

} // namespace epicycle
