#include "io/formats/tflite/ClassFiles.h"

#include <array>

namespace netloupe {

void addClassFiles(const FlatTable& described, const Entries& attached, Value& port)
{
    const auto fileOfType = [&](std::int64_t type) -> BytesPtr {
        for (const FlatTable& file : described.tables("associated_files")) {
            const auto found = std::ranges::find(attached, file.text("name"), &Entry::key);
            if (file.integer("type") == type && found != attached.end())
                return (*found)->bytes;
        }
        return nullptr;
    };
    constexpr int valueLabels = 3;
    constexpr int scoreCalibration = 4;
    if (const BytesPtr labels = fileOfType(valueLabels))
        port.attributes.push_back({"value_labels", labels});
    const BytesPtr sigmoids = fileOfType(scoreCalibration);
    for (const FlatTable& unit : described.tables("process_units")) {
        const FlatTable options = unit.table("options");
        if (!sigmoids || !options.is("ScoreCalibrationOptions"))
            continue;
        constexpr std::array names{"IDENTITY", "LOG", "INVERSE_LOGISTIC"};
        const std::int64_t number = options.integer("score_transformation");
        const QString name =
            number >= 0 && number < std::ssize(names) ? names[number] : QString::number(number);
        port.attributes.push_back(
            {"score_calibration", Attributes{{"file", sigmoids},
                                             {"transformation", Choice{name, number}},
                                             {"default_score", options.real("default_score")}}});
    }
}

} // namespace netloupe
