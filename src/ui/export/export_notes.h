#pragma once

#include "export/export.h"

namespace epicycle {

/// What the dialog says of an export before it runs. Both are empty for a request that is not valid.
class ExportNotes {
    Q_DECLARE_TR_FUNCTIONS(ExportNotes)

public:
    static QString summary(const ExportRequest& request);
    /// The warnings that are known already.
    static QString cautions(const ExportRequest& request);
    /// The first few warnings, each after its node's name.
    static QStringList ofNodes(const Scene& scene, const Problems& warnings);
};

} // namespace epicycle
