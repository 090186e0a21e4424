#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "model/core/Error.h"

namespace netloupe::cli {

int forEachSource(const Arguments& arguments, const std::function<int(const QString&)>& action)
{
    int status = exitDone;
    for (const QString& source : arguments.sources) {
        try {
            status = std::max(status, action(source));
        } catch (const Error& error) {
            printError(error.message());
            status = exitUnusable;
        }
    }
    return status;
}

} // namespace netloupe::cli
