#include "io/formats/executorch/ExecuTorch.h"

#include "io/formats/executorch/Methods.h"
#include "io/formats/executorch/Xnnpack.h"
#include "io/formats/executorch/program.fbs.h"

namespace netloupe {
namespace {

bool isExecuTorchProgram(const ReadRequest& request)
{
    return request.head(8).mid(4) == "ET12";
}

void readExecuTorch(const ReadRequest& request, Document& document)
{
    static const FlatSchema schema(embedded::executorch_program_fbs);
    if (!isExecuTorchProgram(request))
        fail(Tr::tr("This is not an ExecuTorch program: it lacks the identifier ET12."));
    const ByteSource::View view = request.bytes->view();
    const FlatTable program = FlatTable::root(schema, view.bytes);
    std::vector<FlatTable> methods = program.tables("methods");
    if (methods.empty())
        fail(Tr::tr("The model has no graph."));
    // Methods without steps only give constants, so the main graph is another.
    std::ranges::stable_partition(methods, [](const FlatTable& method) {
        return method.extent("operators").count + method.extent("backends").count > 0;
    });
    const executorch::ProgramData data(program, request);
    ViewedModel model(request, document, executorch::xnnpackOperators(), true);
    model.model().attributes = {{"version", program.integer("version")}};
    std::int64_t allowance = 10'000 + request.bytes->size();
    for (std::int64_t index = 0; index < std::ssize(methods); ++index) {
        request.progress.report(index, std::ssize(methods));
        executorch::readMethod(methods[index], data, model, allowance);
    }
    model.finish();
}

} // namespace

const FileFormat& execuTorchFormat()
{
    static const FileFormat registered{
        .format = {.name = "executorch",
                   .description = QT_TRANSLATE_NOOP("Tr", "ExecuTorch program"),
                   .extensions = {"pte"}},
        .probe = matchIf<isExecuTorchProgram>,
        .read = readExecuTorch,
    };
    return registered;
}

} // namespace netloupe
