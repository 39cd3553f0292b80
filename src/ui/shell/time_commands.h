#pragma once

#include "editing/time/staggering.h"
#include "editing/time/stretching.h"
#include "ui/shell/workspace.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace epicycle {

/// The commands on keys and time: presets, stretching, staggering, and going from key to key.
class TimeCommands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QVariantList presets READ presetEntries CONSTANT)
    Q_PROPERTY(QString stretchOffer READ stretchOffer NOTIFY offerChanged)

public:
    explicit TimeCommands(Workspace& workspace);

    static QVariantList presetEntries();
    Q_INVOKABLE void applyPreset(const QString& key);
    /// Gives the selected keys the ease that has this name in the file.
    Q_INVOKABLE void easeKeys(const QString& name);
    /// Among the selected nodes' keys, or with none selected, among all.
    Q_INVOKABLE void goToKey(bool forwards);

    /// These three are about the whole animation, or else about the selection.
    Q_INVOKABLE double lengthToStretch(bool isWhole) const;
    Q_INVOKABLE QString stretchWarning(bool isWhole) const;
    Q_INVOKABLE void stretch(bool isWhole, double factor);
    Q_INVOKABLE void stagger(double step);

    /// What a change of Duration did, until the next edit. It can be taken back for a stretch.
    QString stretchOffer() const;
    Q_INVOKABLE void acceptStretchOffer();
    Q_INVOKABLE void declineStretchOffer();

signals:
    void offerChanged();

private:
    TimeSpan span(bool isWhole) const;

    Workspace& m_workspace;
    std::optional<double> m_durationBefore;
};

} // namespace epicycle
