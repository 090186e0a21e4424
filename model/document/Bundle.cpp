#include "model/document/Bundle.h"

#include "model/core/Error.h"

namespace netloupe {

std::optional<std::size_t> portNamed(std::span<const Port> ports, const QString& name)
{
    using NameOf = const QString& (*)(const Port&);
    for (const NameOf nameOf : {+[](const Port& port) -> const QString& { return port.value.key; },
                                +[](const Port& port) -> const QString& { return port.alias; },
                                +[](const Port& port) -> const QString& { return port.value.name; }}) {
        if (const auto found = std::ranges::find(ports, name, nameOf);
            found != ports.end() && !name.isEmpty())
            return found - ports.begin();
    }
    return std::nullopt;
}

std::size_t inputPortFor(std::span<const Port> inputs, const QString& name, std::size_t position)
{
    if (const std::optional<std::size_t> port = name.isEmpty() ? position : portNamed(inputs, name);
        port && *port < inputs.size())
        return *port;
    if (name.isEmpty())
        fail(Tr::tr("The model has only %n input(s).", nullptr, int(inputs.size())));
    QStringList keys;
    for (const Port& port : inputs)
        keys << port.value.key;
    fail(Tr::tr("There is no input \"%1\". The model has: %2."), name, keys.join(", "));
}

BundleBinding bindBundle(const Document& bundle, std::span<const Port> ports, std::span<const Port> defaulted)
{
    Entries tensors = bundle.bundle.empty() ? tensorsOf(bundle) : bundle.bundle;
    const bool areOutputs = !ports.empty() && ports[0].isOutput;
    const char* side = areOutputs ? "output" : "input";
    const char* otherSide = areOutputs ? "input" : "output";
    // tract names the two tensors of a test case `input` and `output`, whatever the model calls them.
    const bool isPair = tensors.size() == 2 && std::ranges::count(tensors, side, &Entry::key) == 1;
    std::erase_if(tensors, [&](const EntryPtr& entry) {
        return entry->position >= 0 ? entry->kind == otherSide
                                    : isPair && entry->key == otherSide && !portNamed(ports, entry->key);
    });
    BundleBinding binding{Entries(ports.size())};
    for (const EntryPtr& entry : tensors) {
        std::optional<std::size_t> port =
            entry->position >= 0 ? entry->position : portNamed(ports, entry->key);
        // ONNX's test data numbers only the inputs without a default, and may name the others after them.
        if (const auto other =
                port && *port < ports.size() ? std::nullopt : portNamed(defaulted, entry->key)) {
            binding.defaulted.emplace_back(defaulted[*other], entry);
            continue;
        }
        if (!port && ports.size() == 1 && tensors.size() == 1)
            port = 0;
        if (!port || *port >= ports.size()) {
            binding.unused << entry->key;
            continue;
        }
        // A tensor that has the port's very key wins over one that has its signature name.
        EntryPtr& bound = binding.entries[*port];
        if (bound)
            binding.unused << (entry->key == ports[*port].value.key ? bound : entry)->key;
        if (!bound || entry->key == ports[*port].value.key)
            bound = entry;
    }
    // A model may list one tensor as several of its outputs.
    for (std::size_t i = 0; i < ports.size(); ++i) {
        if (!binding.entries[i])
            binding.entries[i] = binding.entries[portNamed(ports, ports[i].value.key).value_or(i)];
    }
    return binding;
}

std::optional<TestCase> testCaseOf(const Document& document)
{
    if (!document.testCasePath.isEmpty())
        return TestCase{.path = document.testCasePath};
    TestCase files;
    if (document.package) {
        forEachEntry(document.entries, [&](const EntryPtr& entry) {
            if (entry->kind == "test input")
                files.inputs = entry;
            else if (entry->kind == "test expectation")
                files.expectation = entry;
        });
    }
    return files.inputs && files.expectation ? std::optional(files) : std::nullopt;
}

} // namespace netloupe
