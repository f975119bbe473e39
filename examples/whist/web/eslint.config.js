import typescript from 'typescript-eslint';

export default [...typescript.configs.recommended, { rules: { 'max-len': ['error', 140] } }];
