#pragma once

#include "export/export.h"
#include "ui/background_task.h"
#include "ui/export/export_notes.h"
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
    Q_PROPERTY(bool hasScale READ hasScale NOTIFY changed)
    Q_PROPERTY(bool upright READ isUpright WRITE setUpright NOTIFY changed)
    Q_PROPERTY(QString sizes MEMBER m_sizes NOTIFY sizesChanged)
    Q_PROPERTY(QString trialWarnings MEMBER m_trialWarnings NOTIFY sizesChanged)
    Q_PROPERTY(bool isSrb2 READ isSrb2 NOTIFY changed)
    Q_PROPERTY(bool ballsHurt READ ballsHurt WRITE setBallsHurt NOTIFY changed)
    Q_PROPERTY(bool hasTransparency READ hasTransparency NOTIFY changed)
    Q_PROPERTY(bool hasKeyframes READ hasKeyframes NOTIFY changed)
    Q_PROPERTY(bool transparent READ isTransparent WRITE setTransparent NOTIFY changed)
    Q_PROPERTY(bool isSheet READ isSheet NOTIFY changed)
    Q_PROPERTY(QString animationLabel READ animationLabel NOTIFY changed)
    Q_PROPERTY(bool takesAllAnimations READ takesAllAnimations NOTIFY changed)
    Q_PROPERTY(QString partLabel READ partLabel NOTIFY changed)
    Q_PROPERTY(QString selectionLabel READ selectionLabel NOTIFY changed)
    Q_PROPERTY(bool onlySelected READ isOnlySelected WRITE setOnlySelected NOTIFY changed)
    Q_PROPERTY(bool trims READ trims WRITE setTrims NOTIFY changed)
    Q_PROPERTY(QVariantMap texts READ texts NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString cautions READ cautions NOTIFY changed)
    Q_PROPERTY(bool hasFixedRate READ hasFixedRate NOTIFY changed)
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)

public:
    explicit ExportSettings(Workspace& workspace);
    ~ExportSettings() override { m_stopsMeasuring = true; }

    /// Reloads the settings from the project, and takes the play range as the range to export.
    void refresh();

    ExportRequest request(const QString& output) const;

    /// A list of entries.
    Q_INVOKABLE static QVariantList formats();
    Q_INVOKABLE void chooseFormat(const QString& name);
    QString formatLabel() const;
    bool hasPictures() const { return m_format->hasPictures; }
    bool hasScale() const { return hasPictures() && !m_format->squareSide; }
    bool hasFixedRate() const { return m_format->fixedFps.has_value(); }
    bool isSrb2() const { return m_format == exportFormatNamed("srb2"); }
    bool hasTransparency() const { return m_format->hasTransparency; }
    bool hasKeyframes() const { return m_format->hasKeyframes; }

    bool isTransparent() const { return m_options.transparent && hasTransparency(); }
    void setTransparent(bool transparent);

    bool ballsHurt() const { return !m_workspace.document.settings().srb2.harmless; }
    void setBallsHurt(bool hurt) { changeAddOn("harmless", !hurt); }

    bool isUpright() const { return m_workspace.document.settings().srb2.plane == Srb2AddOn::Plane::Upright; }
    void setUpright(bool upright) { changeAddOn("plane", std::string(upright ? "upright" : "level")); }

    bool isSheet() const { return m_format->isSheet; }

    /// Lists of entries. Each label is empty while there is no choice to make.
    Q_INVOKABLE QVariantList animations() const;
    Q_INVOKABLE void chooseAnimation(const QString& key);
    QString animationLabel() const;
    bool takesAllAnimations() const;
    Q_INVOKABLE static QVariantList parts();
    Q_INVOKABLE void choosePart(const QString& key);
    QString partLabel() const;

    QString selectionLabel() const;
    bool isOnlySelected() const { return m_onlySelected; }
    void setOnlySelected(bool only);
    bool trims() const { return m_options.trims; }
    void setTrims(bool trims);

    /// What each field shows: width, height, scale, from, to, fps, tolerance, padding, extrude, columns,
    /// prefix, thing and rider.
    QVariantMap texts() const;

    /// Takes what was typed in one of those fields, or says in `refused` why not.
    Q_INVOKABLE void enter(const QString& field, const QString& typed);

    QString summary() const { return ExportNotes::summary(request({})); }
    QString cautions() const { return ExportNotes::cautions(request({})); }

    /// Why the export cannot start; empty if it can.
    QString obstacle() const;

signals:
    void changed();
    void sizesChanged();
    void refused(const QString& why);

private:
    const Animation& animation() const;
    /// Of the picture at a scale of 1.
    QSizeF unscaledSize() const;
    void enterForSheet(const QString& field, const QString& typed);
    void announce();
    void measureSizes();
    void remember();
    void rememberForFile() const;
    void changeAddOn(std::string_view key, const Value& value);

    Workspace& m_workspace;
    const ExportFormat* m_format = exportFormats().front();
    ExportOptions m_options;
    std::size_t m_animation = 0;
    bool m_onlySelected = false;
    bool m_isTransparencySuggested = false;
    SharedScene m_source; ///< The document's, as of when `m_scene` was made from it.
    SharedScene m_scene;
    QString m_sizes; ///< Of the files that the export will write, once that is known.
    QString m_trialWarnings;
    BackgroundTask m_trimming;
    std::atomic<bool> m_stopsMeasuring;
    BackgroundTask m_measuring;
};

} // namespace epicycle
