#include "app/editor_command.h"
namespace epicycle::app {
int runEditor(int&, char**, const QString&)
{
    return 1;
}
} // namespace epicycle::app
