#pragma once

#include "export/export.h"
#include "ui/shell/workspace.h"

namespace epicycle {

/// The choices in the Export dialog. Those of the SRB2 add-on are part of the project, and the others, but
/// for the range, are remembered from one run to the next.
class ExportSettings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The export task has one")
    Q_PROPERTY(QString formatLabel READ formatLabel NOTIFY changed)
    Q_PROPERTY(bool hasPictures READ hasPictures NOTIFY changed)
    Q_PROPERTY(bool isSrb2 READ isSrb2 NOTIFY changed)
    Q_PROPERTY(bool ballsHurt READ ballsHurt WRITE setBallsHurt NOTIFY changed)
    Q_PROPERTY(bool hasTransparency READ hasTransparency NOTIFY changed)
    Q_PROPERTY(bool hasKeyframes READ hasKeyframes NOTIFY changed)
    Q_PROPERTY(bool transparent READ isTransparent WRITE setTransparent NOTIFY changed)
    Q_PROPERTY(QVariantMap texts READ texts NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)

public:
    explicit ExportSettings(Workspace& workspace);

    /// Reloads the settings from the project, and takes the play range as the range to export.
    void refresh();

    ExportRequest request(const QString& output) const;

    /// A list of entries.
    Q_INVOKABLE static QVariantList formats();
    Q_INVOKABLE void chooseFormat(const QString& name);
    QString formatLabel() const;
    bool hasPictures() const { return m_format->hasPictures; }
    bool isSrb2() const { return m_format == exportFormatNamed("srb2"); }
    bool hasTransparency() const { return m_format->hasTransparency; }
    bool hasKeyframes() const { return m_format->hasKeyframes; }

    bool isTransparent() const { return m_options.transparent && hasTransparency(); }
    void setTransparent(bool transparent);

    bool ballsHurt() const { return !m_workspace.document.settings().srb2.harmless; }
    void setBallsHurt(bool hurt) { changeAddOn("harmless", !hurt); }

    /// What each field shows: width, height, scale, from, to, fps, tolerance, prefix and thing.
    QVariantMap texts() const;

    /// Takes what was typed in one of those fields, or says in `refused` why not.
    Q_INVOKABLE void enter(const QString& field, const QString& typed);

    QString summary() const;

    /// Why the export cannot start; empty if it can.
    QString obstacle() const;

signals:
    void changed();
    void refused(const QString& why);

private:
    void remember();
    void rememberForFile() const;
    void changeAddOn(std::string_view key, const Value& value);

    Workspace& m_workspace;
    const ExportFormat* m_format = exportFormats().front();
    ExportOptions m_options;
};

} // namespace epicycle
