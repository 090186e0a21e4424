#include "tests/widgets/demo/DemoContainer.h"

#include "io/formats/popef/library/Writer.h"

#include <cmath>

namespace netloupe::test {
namespace {

template <class T>
void writeValues(popef::BlobWriter& blob, const T& values)
{
    blob.write(reinterpret_cast<const char*>(values.data()),
               std::ssize(values) * std::int64_t(sizeof(values[0])));
}

} // namespace

void writeDemoContainer(const std::string& modelPath, const std::string& dataPath,
                        const std::string& embeddedModel)
{
    using popef::TensorType;
    const popef::TensorInfo window(popef::DataType::F32, {1, 64});
    const popef::TensorInfo weight(popef::DataType::F32, {2, 2});
    popef::FileWriter model(modelPath);
    model.write({.executable = "detector",
                 .anchors = {{"weights", TensorType::INPUT, weight, "h2d_weights", {0}},
                             {"vibration", TensorType::INPUT, window, "h2d_vibration", {1}},
                             {"score", TensorType::OUTPUT, {popef::DataType::F32, {1}}, "d2h_score", {1}},
                             {"weights", TensorType::OUTPUT, weight, "d2h_weights", {2}}},
                 .programFlow = {{0}, {1}, {2}},
                 .programsMap = {{0, "WeightsFromHost"}, {1, "Program"}, {2, "WeightsToHost"}},
                 .replicationFactor = 1,
                 .numIpus = 1,
                 .isInference = true});
    writeValues(*model.createExecutable("detector", true), std::string(4096, '\x7F'));
    writeValues(*model.createOpaqueBlob("fallback", "detector"), embeddedModel);
    model.close();

    popef::FileWriter data(dataPath);
    writeValues(*data.createTensorData({"weights", weight}), std::vector<float>{1, 2, 3, 4});
    constexpr int items = 120;
    for (const bool hasFault : {true, false}) {
        std::vector<float> samples;
        for (int item = 0; item < items; ++item) {
            const double swell = hasFault ? 2.2 * std::exp(-std::pow((item - 78) / 9.0, 2)) : 0;
            for (int i = 0; i < 64; ++i)
                samples.push_back(
                    float((0.6 + swell + 0.12 * std::sin(item / 3.0)) * std::sin(i / 2.5 + item) +
                          (hasFault ? item / 150.0 : -0.4)));
        }
        writeValues(*data.createFeedData({hasFault ? "vibration" : "baseline", window, items}), samples);
    }
    data.close();
}

} // namespace netloupe::test
