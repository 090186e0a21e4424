#include "io/formats/popef/AnchorGraph.h"
#include "io/formats/popef/Popef.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

std::vector<std::int64_t> programNumbers(const std::vector<std::uint32_t>& programs)
{
    return {programs.begin(), programs.end()};
}

Attributes optionAttributes(const std::vector<popef::Option>& options)
{
    Attributes attributes;
    for (const popef::Option& option : options)
        attributes.push_back({QString::fromStdString(option.name), QString::fromStdString(option.value)});
    return attributes;
}

Attributes metadataAttributes(const popef::Metadata& metadata)
{
    const auto number = [](const char* name, std::int64_t value) {
        return Attribute{name, value, value == 0};
    };
    Attributes programs;
    for (const popef::ProgramInfo& program : metadata.programsMap)
        programs.push_back({toText(program.index), QString::fromStdString(program.name)});
    const popef::ProgramFlow& flow = metadata.programFlow;
    return {
        {"executable", QString::fromStdString(metadata.executable)},
        number("replication_factor", metadata.replicationFactor),
        number("num_ipus", metadata.numIpus),
        number("num_processes", metadata.numProcesses),
        number("ipu_version", metadata.ipuVersion),
        number("device_iterations", metadata.deviceIterations),
        {"is_pod", metadata.isPOD, !metadata.isPOD},
        {"is_inference", metadata.isInference, !metadata.isInference},
        {"seed_handle", QString::fromStdString(metadata.seedHandle), metadata.seedHandle.empty()},
        {"program_flow", Attributes{{"load", programNumbers(flow.load)},
                                    {"main", programNumbers(flow.main)},
                                    {"save", programNumbers(flow.save)}}},
        {"programs", programs, programs.empty()},
        {"engine_options", optionAttributes(metadata.engineOptions), metadata.engineOptions.empty()},
        {"device_options", optionAttributes(metadata.deviceOptions), metadata.deviceOptions.empty()},
    };
}

Value valueOfAnchor(const popef::Anchor& anchor)
{
    const QString type =
        QStringList{"UNKNOWN", "INPUT", "OUTPUT"}.value(int(anchor.type), toText(int(anchor.type)));
    Value value{.name = QString::fromStdString(anchor.name),
                .tensor = {elementTypeOfPopef(anchor.tensorInfo.dataType())},
                .attributes = {{"anchor", Choice{type, int(anchor.type)}},
                               {"handle", QString::fromStdString(anchor.handle), anchor.handle.empty()},
                               {"programs", programNumbers(anchor.programs)},
                               {"is_per_replica", anchor.isPerReplica, !anchor.isPerReplica},
                               {"use_remote_buffers", anchor.useRemoteBuffers, !anchor.useRemoteBuffers},
                               {"repeats", std::int64_t(anchor.repeats), anchor.repeats == 0}}};
    if (const popef::DataType dataType = anchor.tensorInfo.dataType();
        popefTypeOf(value.tensor.type) != dataType)
        value.attributes.push_back({"data_type", std::int64_t(dataType)});
    try {
        elementCount(anchor.tensorInfo.shape());
        value.tensor.shape = anchor.tensorInfo.shape();
    } catch (const Error&) { // The rest of the program relies on shapes that can be counted.
        value.attributes.push_back({"invalid_shape", anchor.tensorInfo.shape()});
    }
    return value;
}

std::string textField(const Attributes& attributes, const char* name)
{
    return fieldOf<QString>(attributes, name).toStdString();
}

std::uint32_t numberField(const Attributes& attributes, const char* name)
{
    return std::uint32_t(fieldOf<std::int64_t>(attributes, name));
}

std::vector<std::uint32_t> programsField(const Attributes& attributes, const char* name)
{
    const auto numbers = fieldOf<Shape>(attributes, name);
    return {numbers.begin(), numbers.end()};
}

std::vector<popef::Option> optionsField(const Attributes& attributes, const char* name)
{
    std::vector<popef::Option> options;
    for (const Attribute& option : fieldOf<Attributes>(attributes, name))
        options.push_back({option.name.toStdString(), std::get<QString>(option.value).toStdString()});
    return options;
}

popef::Anchor anchorOfValue(const Value& value)
{
    const Attributes& fields = value.attributes;
    const auto invalidShape = fieldOf<Shape>(fields, "invalid_shape");
    const bool hasOwnType = findAttribute(fields, QLatin1String("data_type")) != nullptr;
    return {.name = value.name.toStdString(),
            .type = popef::TensorType(fieldOf<Choice>(fields, "anchor").number),
            .tensorInfo = {hasOwnType ? popef::DataType(numberField(fields, "data_type"))
                                      : requiredPopefType(value.tensor.type),
                           invalidShape.empty() ? value.tensor.shape : invalidShape},
            .handle = textField(fields, "handle"),
            .programs = programsField(fields, "programs"),
            .isPerReplica = fieldOf<bool>(fields, "is_per_replica"),
            .useRemoteBuffers = fieldOf<bool>(fields, "use_remote_buffers"),
            .repeats = numberField(fields, "repeats")};
}

} // namespace

Model modelOfMetadata(const popef::Metadata& metadata)
{
    std::vector<Value> anchors;
    std::ranges::transform(metadata.anchors, std::back_inserter(anchors), valueOfAnchor);
    return anchorModel(metadataAttributes(metadata), anchors);
}

popef::Metadata metadataOfModel(const Model& model)
{
    const Attributes& fields = model.attributes;
    const auto flow = fieldOf<Attributes>(fields, "program_flow");
    popef::Metadata metadata{.executable = textField(fields, "executable"),
                             .programFlow = {programsField(flow, "load"), programsField(flow, "main"),
                                             programsField(flow, "save")},
                             .engineOptions = optionsField(fields, "engine_options"),
                             .deviceOptions = optionsField(fields, "device_options"),
                             .seedHandle = textField(fields, "seed_handle"),
                             .replicationFactor = numberField(fields, "replication_factor"),
                             .numIpus = numberField(fields, "num_ipus"),
                             .numProcesses = numberField(fields, "num_processes"),
                             .ipuVersion = numberField(fields, "ipu_version"),
                             .deviceIterations = numberField(fields, "device_iterations"),
                             .isPOD = fieldOf<bool>(fields, "is_pod"),
                             .isInference = fieldOf<bool>(fields, "is_inference")};
    std::ranges::transform(anchorsOf(model), std::back_inserter(metadata.anchors), anchorOfValue);
    for (const Attribute& program : fieldOf<Attributes>(fields, "programs"))
        metadata.programsMap.push_back(
            {program.name.toUInt(), std::get<QString>(program.value).toStdString()});
    return metadata;
}

} // namespace netloupe
