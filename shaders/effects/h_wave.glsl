// The wave that both stages need.

uniform float amplitude = 0.25; // Height of a crest. @range(0, 1)
uniform float frequency = 5.0;  // Radians per unit of x. @range(0, 20)
uniform float speed = 0.0;      // Radians per second, while time plays. @range(-10, 10)

float wavePhase(float x) {
    return frequency * x + speed * labTime;
}
