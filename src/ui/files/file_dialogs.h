#pragma once

#include <QCoreApplication>

#include <functional>

namespace epicycle {

/// The system's file dialogs. They are Qt Widgets', since Qt Quick's own overwrites without asking.
/// Each returns at once, and calls back only if a file is chosen.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    using Chosen = std::function<void(const QString& file)>;

    static void chooseToOpen(QObject* context, const QString& title, const QString& filter,
                             const QString& folder, Chosen chosen);

    static void chooseManyToOpen(QObject* context, const QString& title, const QString& filter,
                                 const QString& folder, std::function<void(const QStringList&)> chosen);

    /// The suggested file's ending is added to a name that has none.
    static void chooseToSave(QObject* context, const QString& title, const QString& filter,
                             const QString& suggested, Chosen chosen);

    static void chooseFolder(QObject* context, const QString& title, const QString& folder, Chosen chosen);

    static QString projectFilter() { return tr("Epicycle projects (*.epicycle);;All files (*)"); }
    static QString imageFilter()
    {
        return tr("Images and sheets (*.png *.apng *.jpg *.jpeg *.gif *.webp *.svg *.json);;All files (*)");
    }
};

} // namespace epicycle
