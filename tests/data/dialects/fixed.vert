varying vec3 normal, smooth;
void main() {
    normal = normalize(gl_NormalMatrix * gl_Normal);
    smooth = vec3(gl_ModelViewMatrix * gl_Vertex);
    gl_FrontColor = gl_Color;
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_Position = ftransform();
}
