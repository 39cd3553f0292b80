#pragma once

#include "storage/file_watch.h"
#include "storage/recovery_slot.h"
#include "ui/shell/workspace.h"

namespace epicycle {

/// The File menu. Whatever would discard changes asks first, through `questionAsked`, and waits for the
/// answer. So does a save over another program's change, through `overwriteAsked`.
class ProjectFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QString name READ name NOTIFY statusChanged)
    Q_PROPERTY(QString title READ title NOTIFY statusChanged)
    Q_PROPERTY(QVariantList recent READ recent NOTIFY recentChanged)
    Q_PROPERTY(QVariantList examples READ examples CONSTANT)
    Q_PROPERTY(QVariantList stageSizes READ stageSizes CONSTANT)

public:
    using Next = std::function<void()>;

    explicit ProjectFiles(Workspace& workspace);

    QString name() const;

    /// The name, marked while there are unsaved changes.
    QString title() const { return isModified() ? name() + " •" : name(); }

    /// For naming a file that is made from the project.
    QString stem() const;
    bool isModified() const { return m_document.isModified(); }
    static QVariantList recent();
    static QVariantList examples();
    static QVariantList stageSizes();

    /// Where a dialog should begin.
    QString folder() const;

    FileWatch& watch() { return m_watch; }

    /// The scene is null if the file has errors, which are then shown under the title.
    OpenedFile load(const QString& file, const QString& titleOfErrors);
    static QString listErrors(const Problems& problems);

    /// Opens recovered work.
    void resume(const Project& project, const Origin& origin);
    void unlessWorkIsLost(Next next);

    /// The size is the key of one of `stageSizes`, or empty for the usual one.
    Q_INVOKABLE void startNew(const QString& size = {});
    Q_INVOKABLE void chooseAndOpen();
    Q_INVOKABLE void open(const QString& file);
    Q_INVOKABLE void save() { saveThen({}); }
    Q_INVOKABLE void saveAs() { saveAsThen({}); }

    /// Whether the window may close now. If not, `closeAllowed` may follow the question.
    Q_INVOKABLE bool requestClose();

    Q_INVOKABLE void answerSave() { saveThen(std::exchange(m_pending, {})); }
    Q_INVOKABLE void answerSaveAs() { saveAsThen(std::exchange(m_pending, {})); }
    Q_INVOKABLE void answerOverwrite() { write(m_document.file(), std::exchange(m_pending, {})); }
    Q_INVOKABLE void answerDiscard();

signals:
    void statusChanged();
    void recentChanged();
    void questionAsked();
    void overwriteAsked();
    void closeAllowed();

    /// `answerSaveAs` may follow.
    void saveFailed(const QString& title, const QString& details);
    void failed(const QString& title, const QString& details);

private:
    void saveThen(const Next& next);
    void saveAsThen(const Next& next);
    void writeUnlessChanged(const QString& file, const Next& next);
    void write(const QString& file, const Next& next);
    void remember(const QString& file);

    Workspace& m_workspace;
    Document& m_document;
    FileWatch m_watch;
    QString m_exampleName;
    Next m_pending;
    bool m_mayClose = false;
};

} // namespace epicycle
