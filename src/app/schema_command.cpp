#include "app/subcommand.h"
#include "format/project_schema.h"

#include <iostream>

namespace epicycle::app {
namespace {

ExitStatus run(const QCommandLineParser& parser)
{
    if (!parser.positionalArguments().isEmpty())
        throw UsageError("schema takes no file");
    std::cout << projectSchema();
    return Success;
}

} // namespace

const Subcommand schemaCommand{"schema", "Print the project file's JSON Schema.",
                               [](QCommandLineParser& /*parser*/) {}, run};

} // namespace epicycle::app
