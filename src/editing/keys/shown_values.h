#pragma once

#include "editing/keys/keying.h"

namespace epicycle {

/// Lets an edit that knows nothing of keys work on a keyed node. It puts the values at the playhead into the
/// node, and afterwards turns whatever the edit changed into keys.
class ShownValues {
public:
    ShownValues(Node& node, const KeyTime& time, Keying keying);

    /// Puts the node's own values back. Returns the label of a property that auto-key could not record.
    std::string_view record(Node& node) const;

private:
    struct Entry {
        PropertyAddress address;
        Value own;
        Value shown;
    };

    KeyTime m_time;
    Keying m_keying;
    std::vector<Entry> m_keyable;
    std::vector<Entry> m_unkeyable;
};

} // namespace epicycle
