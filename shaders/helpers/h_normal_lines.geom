#version 330 core

layout(points) in;
layout(line_strip, max_vertices = 2) out;

in vec4 tip[];
out float along;

void main() {
    along = 0.0;
    gl_Position = gl_in[0].gl_Position;
    EmitVertex();
    along = 1.0;
    gl_Position = tip[0];
    EmitVertex();
}
