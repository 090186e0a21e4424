#pragma once

#include "model/input/InputRecipe.h"

#include <QImage>

namespace netloupe {

/// What can be said about an input before running.
struct InputCheck {
    /// Why it cannot be run; empty if it can.
    QString error;
    QString note;
    std::int64_t items = 1;
    /// For an image: the picture that the model will get.
    QImage preview;
};

/// Prepares each input as a run would, but goes on past one that is wrong.
std::vector<InputCheck> checkInputs(std::span<const Port> inputs, std::span<const InputRecipe> recipes,
                                    Symbols symbols);

} // namespace netloupe
