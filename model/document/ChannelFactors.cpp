#include "model/document/ChannelFactors.h"

#include "model/core/Error.h"
#include "model/tensor/Conversions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <QRegularExpression>
#include <cmath>

namespace netloupe {
namespace {

constexpr int factorsVersion = 1;
constexpr char firstStepLetter = '0';

} // namespace

float ChannelFactors::factorOf(int step)
{
    return std::exp2(float(step) / stepsPerOctave);
}

BytesPtr encodedFactors(const FactorsByName& factors)
{
    QJsonObject tensors;
    for (const auto& [name, own] : factors) {
        QString letters;
        for (const int step : own.steps)
            letters += QChar(firstStepLetter + step);
        tensors[name] = QJsonArray{own.axis, letters};
    }
    const QJsonObject all{{"version", factorsVersion}, {"tensors", tensors}};
    return memoryBytes(QJsonDocument(all).toJson(QJsonDocument::Compact));
}

FactorsByName channelFactorsOf(const Document& document)
{
    constexpr std::int64_t maxBytes = 64 << 20;
    BytesPtr bytes;
    if (document.models.size() == 1)
        forEachEntry(document.entries, [&](const EntryPtr& entry) {
            if (entry->name == QLatin1String(channelFactorsName))
                bytes = entry->bytes;
        });
    if (!bytes)
        return {};
    const auto expect = [](bool isRight) {
        if (!isRight)
            fail(Tr::tr("The metadata %1 is damaged, or from a later version of Netloupe."),
                 QString(channelFactorsName));
    };
    expect(bytes->size() <= maxBytes);
    const QJsonObject all = QJsonDocument::fromJson(bytes->read(0, bytes->size())).object();
    expect(all["version"] == factorsVersion);
    const QJsonObject tensors = all["tensors"].toObject();
    FactorsByName factors;
    for (auto tensor = tensors.begin(); tensor != tensors.end(); ++tensor) {
        const QJsonArray fields = tensor->toArray();
        ChannelFactors& own = factors[tensor.key()] = {fields.at(0).toInt(-1)};
        expect(own.axis >= 0);
        for (const QChar letter : fields.at(1).toString()) {
            const int step = letter.unicode() - firstStepLetter;
            expect(step >= 0 && step <= ChannelFactors::maxStep);
            own.steps.push_back(std::uint8_t(step));
        }
    }
    return factors;
}

ChannelFactors factorsAt(const FactorsByName& factors, const Document& document, const Place& value)
{
    static const QRegularExpression formEnding(R"(/(unrounded|rounded|float32|int8|int16)(_\d+)?$)");
    QString name = document.valueAt(value).name;
    if (!factors.contains(name))
        name.remove(formEnding);
    return factors.contains(name) ? factors.at(name) : ChannelFactors();
}

Tensor withFactors(const Tensor& tensor, const ChannelFactors& factors, bool divides)
{
    if (factors.steps.empty() || !isNumeric(tensor.type) || factors.axis >= std::ssize(tensor.shape) ||
        tensor.shape[factors.axis] != std::ssize(factors.steps))
        return tensor;
    std::vector<float> gains;
    gains.reserve(factors.steps.size());
    for (const int step : factors.steps)
        gains.push_back(ChannelFactors::factorOf(divides ? -step : step));
    Array values = converted(realValues(tensor), ElementType::Float32).read();
    const std::int64_t stride = stridesOf(tensor.shape)[factors.axis];
    const std::span<float> numbers = values.as<float>();
    for (auto number = numbers.begin(); number != numbers.end();) {
        for (const float gain : gains) {
            for (std::int64_t i = 0; i < stride; ++i)
                *number++ *= gain;
        }
    }
    return Tensor::fromArray(std::move(values));
}

} // namespace netloupe
