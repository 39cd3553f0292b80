#pragma once

#include "ui/timeline/time_snapper.h"
#include "ui/timeline/timeline_model.h"

namespace epicycle {

/// What there is to take hold of among the keys.
struct KeyHit {
    enum Grip : std::uint8_t { Diamond, StartHandle, EndHandle, BoxStart, BoxEnd };

    Grip grip = Diamond;
    KeyRef key; ///< For a handle, the key at the start of its span.
    std::size_t line = 0;
    std::optional<KeyRow> row; ///< None for the box.

    static std::optional<KeyHit> at(const TimelineModel& model, QPointF point);
    QString hint() const;
};

/// Moves or scales the selected keys, or bends a span by its handle.
class KeyDrag {
    Q_DECLARE_TR_FUNCTIONS(KeyDrag)

public:
    KeyDrag(Workspace& workspace, const TimeScale& scale, KeyHit hit);

    /// Previews the edit for a pointer that has come so far since the press.
    void drag(QPointF offset, Qt::KeyboardModifiers modifiers) const;
    QString undoName() const;

private:
    double shiftOf(double time, double pixels, Qt::KeyboardModifiers modifiers) const;
    /// These return what to tell of the result.
    QString move(Draft& draft, QPointF offset, Qt::KeyboardModifiers modifiers) const;
    QString scale(Draft& draft, double pixels, Qt::KeyboardModifiers modifiers) const;
    QString bend(Draft& draft, QPointF offset, Qt::KeyboardModifiers modifiers) const;
    void raise(Draft& draft, double pixels) const;

    Workspace& m_workspace;
    const TimeScale& m_scale;
    KeyHit m_hit;
    TimeSnapper m_snapper;
};

} // namespace epicycle
