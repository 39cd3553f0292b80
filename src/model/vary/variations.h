#pragma once

#include "model/keys/keyable.h"
#include "model/problem.h"

namespace epicycle {

/// A node's `vary`, sorted by property, for reading the values of any of its instances. The node must outlive
/// it.
class Variations {
public:
    struct Varied {
        Keyable target;
        std::vector<const Vary*> entries;
    };

    /// `copies` is the count of the node's innermost ring.
    Variations(const Node& node, int copies);

    std::span<const Varied> properties() const { return m_properties; }
    const Varied* find(const PropertyAddress& address) const;
    bool has(Part part, int action = noSerial) const;
    /// Whether the property is varied, or is unset and follows one that is.
    bool affects(const Keyable& property) const;

    /// A number, vector or colour before it is clamped, which is what keys start from. It allocates nothing.
    Components unclamped(const Keyable& property, int instance) const;
    Value valueOf(const Keyable& property, int instance) const;

    /// Gives a copy of the node, or of a part of it, one instance's values.
    template <class Owner>
    void apply(Owner& owner, int instance, Part part, int action = noSerial) const
    {
        for (const Varied& varied : m_properties) {
            if (varied.target.address.part == part && varied.target.address.action == action)
                owner.properties()[varied.target.index].set(owner, valueOf(varied.target, instance));
        }
    }

private:
    std::optional<Keyable> followedBy(const Keyable& property) const;

    const Node& m_node;
    int m_copies;
    std::vector<Varied> m_properties;
};

/// Adds an error for each entry that does not fit the node. The location is the node's.
void checkVary(const Node& node, Location location, Problems& problems);

} // namespace epicycle
