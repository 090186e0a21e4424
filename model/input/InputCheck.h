#pragma once

#include "model/input/InputRecipe.h"

#include <QImage>

namespace netloupe {

/// What can be said about an input before running.
struct InputCheck {
    /// Why it cannot be run; empty if it can.
    QString error;
    QString note;
    /// What the data's reader said, and what was assumed.
    QStringList warnings;
    std::int64_t items = 1;
    /// For an image: the picture that the model will get.
    QImage preview;
    bool guessesPixelRange = false;
    bool guessesAlpha = false;
};

/// Prepares each input as a run would, but goes on past one that is wrong.
std::vector<InputCheck> checkInputs(std::span<const Port> inputs, std::span<const InputRecipe> recipes,
                                    Symbols symbols);

} // namespace netloupe
