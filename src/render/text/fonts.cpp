#include "render/text/fonts.h"

#include <QFontDatabase>
#include <QStringList>

namespace epicycle {

QString bundledFontFamily()
{
    static const QString family = [] {
        QFontDatabase::addApplicationFont(":/fonts/Inter-SemiBold.otf");
        return QFontDatabase::applicationFontFamilies(
                   QFontDatabase::addApplicationFont(":/fonts/Inter-Regular.otf"))
            .value(0);
    }();
    return family;
}

} // namespace epicycle
