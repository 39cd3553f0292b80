#include "ui/files/file_dialogs.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QSettings>
#include <QWindow>

namespace epicycle {
namespace {

constexpr auto lastFolderKey = "lastFolder";

// Not the window with focus, which may be a dialog that is just closing.
QWindow* editorWindow()
{
    const QWindowList windows = QGuiApplication::topLevelWindows();
    const auto found =
        std::ranges::find_if(windows, [](const QWindow* window) { return window->inherits("QQuickWindow"); });
    return found == windows.end() ? nullptr : *found;
}

// The home folder is only where callers begin for want of a better one.
QString startFolder(const QString& folder)
{
    return folder == QDir::homePath() ? QSettings().value(lastFolderKey, folder).toString() : folder;
}

void showOverEditor(QDialog* dialog, QObject* context)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->winId(); // Creates the window, so that it can be kept above the editor's.
    dialog->windowHandle()->setTransientParent(editorWindow());
    QObject::connect(context, &QObject::destroyed, dialog, &QObject::deleteLater);
    dialog->show();
}

void show(QFileDialog* dialog, QObject* context, FileDialogs::Chosen chosen)
{
    // Queued, so that the dialog has gone before anything that follows opens another.
    QObject::connect(dialog, &QFileDialog::fileSelected, context, std::move(chosen), Qt::QueuedConnection);
    QObject::connect(dialog, &QFileDialog::filesSelected, dialog, [](const QStringList& files) {
        QSettings().setValue(lastFolderKey, QFileInfo(files.value(0)).path());
    });
    showOverEditor(dialog, context);
}

void confirmReplacing(const QString& file, QObject* context, const FileDialogs::Chosen& chosen)
{
    auto* question = new QMessageBox(
        QMessageBox::Warning, FileDialogs::tr("Replace the file?"),
        FileDialogs::tr("%1 already exists. Do you want to replace it?").arg(QFileInfo(file).fileName()),
        QMessageBox::Yes | QMessageBox::No);
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::No);
    QObject::connect(
        question->button(QMessageBox::Yes), &QAbstractButton::clicked, context, [=] { chosen(file); },
        Qt::QueuedConnection);
    showOverEditor(question, context);
}

} // namespace

void FileDialogs::chooseToOpen(QObject* context, const QString& title, const QString& filter,
                               const QString& folder, Chosen chosen)
{
    auto* dialog = new QFileDialog(nullptr, title, startFolder(folder), filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    show(dialog, context, std::move(chosen));
}

void FileDialogs::chooseManyToOpen(QObject* context, const QString& title, const QString& filter,
                                   const QString& folder, std::function<void(const QStringList&)> chosen)
{
    auto* dialog = new QFileDialog(nullptr, title, startFolder(folder), filter);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, context, std::move(chosen), Qt::QueuedConnection);
    show(dialog, context, [](const QString& /*file*/) {});
}

void FileDialogs::chooseToSave(QObject* context, const QString& title, const QString& filter,
                               const QString& suggested, Chosen chosen)
{
    const QFileInfo file(suggested);
    auto* dialog = new QFileDialog(nullptr, title, startFolder(file.path()), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);

    dialog->selectFile(file.fileName());
    // Not setDefaultSuffix, which adds the ending after GTK's dialog has looked for a file of that name.
    show(dialog, context, [context, ending = file.suffix(), chosen = std::move(chosen)](const QString& name) {
        const QString typedEnding = QFileInfo(name).suffix();
        if (!typedEnding.isEmpty() && typedEnding.front().isLetter())
            chosen(name);
        else if (const QString whole = name + '.' + ending; QFileInfo::exists(whole))
            confirmReplacing(whole, context, chosen);
        else
            chosen(whole);
    });
}

void FileDialogs::chooseFolder(QObject* context, const QString& title, const QString& folder, Chosen chosen)
{
    auto* dialog = new QFileDialog(nullptr, title, folder);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    show(dialog, context, std::move(chosen));
}

} // namespace epicycle
