#pragma once

#include <QString>

#include <array>

namespace netloupe {

/// A runtime or an accelerator that models are put on.
enum class Target : std::uint8_t { Micro, CmsisNn, EthosU, EdgeTpu, Xnnpack, Gpu };

inline constexpr std::array allTargets{Target::Micro,   Target::CmsisNn, Target::EthosU,
                                       Target::EdgeTpu, Target::Xnnpack, Target::Gpu};
/// As the command line and workspace files spell them.
constexpr const char* targetWords = "tflite-micro|cmsis-nn|ethos-u|edge-tpu|xnnpack|gpu";

inline QString wordOf(Target target)
{
    return QString(targetWords).section('|', int(target), int(target));
}

inline QString titleOf(Target target)
{
    return QString("TFLite Micro|TFLite Micro + CMSIS-NN|Ethos-U|Edge TPU|XNNPACK|TFLite GPU")
        .section('|', int(target), int(target));
}

/// Whether TFLite Micro runs the model, in an arena and from flash.
constexpr bool isMicrocontroller(Target target)
{
    return target <= Target::EthosU;
}

/// Whose kernels a microcontroller's own processor runs.
constexpr Target processorOf(Target target)
{
    return target == Target::EthosU ? Target::CmsisNn : target;
}

} // namespace netloupe
