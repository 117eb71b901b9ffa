// SEAM
export {};
