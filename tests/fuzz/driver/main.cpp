// libFuzzer's way into the target that NETLOUPE_FUZZ_TARGET names.

#include "model/core/Error.h"
#include "tests/fuzz/Targets.h"

using namespace netloupe;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const fuzz::Target target = fuzz::targets().at(qEnvironmentVariable("NETLOUPE_FUZZ_TARGET"));
    try {
        target(QByteArray::fromRawData(data, qsizetype(size)));
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a clear refusal is a right answer.
    }
    return 0;
}
