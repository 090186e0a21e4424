#include "runtime/onnx/OrtSession.h"

#include "model/core/Error.h"
#include "model/core/Scratch.h"
#include "runtime/onnx/library/Ort.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLibrary>
#include <QRegularExpression>

#include <iostream>

namespace netloupe::ort {
namespace {

/// The build folder has the layout of an installation.
QString libraryPath()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/netloupe/libonnxruntime.so");
}

OrtEnv* environment()
{
    // It is never released: its threads must outlive every session and value.
    static OrtEnv* const shared = [] {
        // Debian 13's build registers each operator twice, and says so there. Our own errors go elsewhere.
        std::cerr.rdbuf(nullptr);
        OrtEnv* made = nullptr;
        check(api().CreateEnv(ORT_LOGGING_LEVEL_FATAL, "netloupe", &made));
        check(api().DisableTelemetryEvents(made));
        return made;
    }();
    return shared;
}

QString takenText(char* text)
{
    const QString copy = QString::fromUtf8(text);
    check(api().AllocatorFree(allocator(), text));
    return copy;
}

bool hasRank([[maybe_unused]] const OrtTensorTypeAndShapeInfo* info, [[maybe_unused]] const Shape& shape)
{
#if ORT_API_VERSION >= 24
    return api().TensorTypeAndShape_HasShape(info);
#else
    return !shape.empty();
#endif
}

class LibrarySession final : public Session {
public:
    LibrarySession(const EncodedModel& model, const Options& options)
    {
        const auto settings =
            created<OrtSessionOptions>(api().ReleaseSessionOptions, api().CreateSessionOptions);
        check(api().SetSessionGraphOptimizationLevel(settings.get(), options.optimizes ? ORT_ENABLE_ALL
                                                                     : options.foldsConstants
                                                                         ? ORT_ENABLE_BASIC
                                                                         : ORT_DISABLE_ALL));
        // Planning where values lie pays only in timed runs, and takes the square of their number.
        if (!options.optimizes)
            check(api().DisableMemPattern(settings.get()));
        check(api().SetIntraOpNumThreads(settings.get(), options.threads));
        check(api().SetSessionLogSeverityLevel(settings.get(), ORT_LOGGING_LEVEL_FATAL));
        // Its threads would otherwise spin between runs, while ours have work to do.
        check(api().AddSessionConfigEntry(settings.get(), "session.force_spinning_stop", "1"));
        check(api().AddSessionConfigEntry(settings.get(),
                                          "session.model_external_initializers_file_folder_path",
                                          QFile::encodeName(model.folder).constData()));
        if (options.profiles)
            check(api().EnableProfiling(
                settings.get(),
                QFile::encodeName(m_profileFolder.emplace().filePath("profile")).constData()));
        const QByteArray bytes = model.bytes->read(0, model.bytes->size());
        m_session = created<OrtSession>(api().ReleaseSession, api().CreateSessionFromArray, environment(),
                                        bytes.constData(), std::size_t(bytes.size()), settings.get());
    }

    std::vector<Value> outputs() const override
    {
        std::size_t count = 0;
        check(api().SessionGetOutputCount(m_session.get(), &count));
        std::vector<Value> values;
        for (std::size_t i = 0; i < count; ++i) {
            char* name = nullptr;
            check(api().SessionGetOutputName(m_session.get(), i, allocator(), &name));
            Value& value = values.emplace_back(
                Value{.name = takenText(name), .tensor = {ElementType::Variant}, .hasShape = false});
            const auto type = created<OrtTypeInfo>(api().ReleaseTypeInfo, api().SessionGetOutputTypeInfo,
                                                   m_session.get(), i);
            const OrtTensorTypeAndShapeInfo* info = nullptr;
            check(api().CastTypeInfoToTensorInfo(type.get(), &info));
            if (info) {
                value.tensor = declaredTensor(info, value.openDimensions);
                value.hasShape = hasRank(info, value.tensor.shape);
            }
        }
        return values;
    }

    std::vector<Tensor> run(const std::map<QString, Tensor>& inputs, const QStringList& outputs) override
    {
        QByteArrayList names;
        const auto nameOf = [&](const QString& name) {
            return names.emplace_back(name.toUtf8()).constData();
        };
        std::vector<const char*> inputNames;
        std::vector<Owned<OrtValue>> owned;
        std::vector<const OrtValue*> inputValues;
        for (const auto& [name, tensor] : inputs) {
            inputNames.push_back(nameOf(name));
            inputValues.push_back(owned.emplace_back(toValue(tensor)).get());
        }
        std::vector<const char*> outputNames;
        std::ranges::transform(outputs, std::back_inserter(outputNames), nameOf);
        std::vector<OrtValue*> results(outputNames.size());
        OrtStatus* status =
            api().Run(m_session.get(), nullptr, inputNames.data(), inputValues.data(), inputValues.size(),
                      outputNames.data(), outputNames.size(), results.data());
        owned.clear();
        // A value's memory belongs to the session.
        for (OrtValue* result : results)
            owned.emplace_back(result, [session = m_session](OrtValue* value) { api().ReleaseValue(value); });
        check(status);
        std::vector<Tensor> tensors;
        std::ranges::transform(owned, std::back_inserter(tensors), toTensor);
        return tensors;
    }

    std::map<QString, std::chrono::nanoseconds> endProfile() override
    {
        char* path = nullptr;
        check(api().SessionEndProfiling(m_session.get(), allocator(), &path));
        QFile file(takenText(path));
        file.open(QIODevice::ReadOnly);
        std::map<QString, std::chrono::nanoseconds> times;
        const QLatin1String suffix("_kernel_time");
        for (const QJsonValueRef event : QJsonDocument::fromJson(file.readAll()).array()) {
            const QJsonObject fields = event.toObject();
            if (const QString name = fields["name"].toString(); name.endsWith(suffix))
                times[name.chopped(suffix.size())] += std::chrono::microseconds(fields["dur"].toInteger());
        }
        return times;
    }

private:
    std::optional<ScratchFolder> m_profileFolder;
    Owned<OrtSession> m_session;
};

} // namespace

QString missingReason()
{
    return QFile::exists(libraryPath()) ? QString()
                                        : formatted(Tr::tr("ONNX models run on ONNX Runtime, but %1 is "
                                                           "missing. Build or install Netloupe again."),
                                                    libraryPath());
}

const OrtApi& api()
{
    static const OrtApi* const loaded = [] {
        if (const QString reason = missingReason(); !reason.isEmpty())
            throw Error(reason);
        QLibrary library(libraryPath());
        const auto base = reinterpret_cast<decltype(&OrtGetApiBase)>(library.resolve("OrtGetApiBase"));
        if (!base)
            throw Error(library.errorString());
        const OrtApi* functions = base()->GetApi(ORT_API_VERSION);
        if (!functions)
            fail(Tr::tr("%1 is older than the ONNX Runtime that Netloupe was built with."), libraryPath());
        return functions;
    }();
    return *loaded;
}

void check(OrtStatus* status)
{
    if (!status)
        return;
    // Places in its own source code are of no use to our users.
    static const QRegularExpression sourcePlace(
        R"(\S*\.(?:cc|h|cpp):\d+ .*?\)(?: const)?(?: \[with .*?\])? )");
    const QString message = QString::fromUtf8(api().GetErrorMessage(status)).remove(sourcePlace).simplified();
    api().ReleaseStatus(status);
    throw Error("ONNX Runtime: " + message);
}

OrtAllocator* allocator()
{
    OrtAllocator* shared = nullptr;
    check(api().GetAllocatorWithDefaultOptions(&shared));
    return shared;
}

std::unique_ptr<Session> openSession(const EncodedModel& model, const Session::Options& options)
{
    return std::make_unique<LibrarySession>(model, options);
}

} // namespace netloupe::ort
